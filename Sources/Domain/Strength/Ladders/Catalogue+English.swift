extension Catalogue {
    public static let english = Catalogue(
        ladders: [
            .pushUp: LadderWords(name: "Push-up", steps: pushUps),
            .pullUp: LadderWords(name: "Pull-up", steps: pullUps),
            .legRaise: LadderWords(name: "Leg raise", steps: legRaises),
            .squat: LadderWords(name: "Squat", steps: squats),
            .bridge: LadderWords(name: "Bridge", steps: bridges),
            .handstand: LadderWords(name: "Handstand push-up", steps: handstands),
            .dip: LadderWords(name: "Dip", steps: dips),
            .row: LadderWords(name: "Row", steps: rows),
            .hinge: LadderWords(name: "Hinge", steps: hinges),
            .plank: LadderWords(name: "Plank", steps: planks),
        ],
        levels: [.beginner: "Beginner", .intermediate: "Intermediate", .progression: "Progression"],
        cautions: englishCautions,
        faults: englishFaults,
        eachSide: "each side"
    )

    private static let pushUps = [
        StepWords(
            name: "Wall push-up",
            instructions: """
                Stand an arm's length from a wall, palms on it at chest height. \
                Lean in as one piece, then press away.
                """
        ),
        StepWords(
            name: "Incline push-up",
            instructions: """
                Put your hands on the edge of a firm table. \
                Lower your chest toward it with a straight body, and press up.
                """
        ),
        StepWords(
            name: "Kneeling push-up",
            instructions: """
                Make one line from knees to head, hands just wider than the shoulders. \
                Lower until the chest is a fist from the floor.
                """
        ),
        StepWords(
            name: "Half push-up",
            instructions: """
                Hold a plank with a ball under your hips. \
                Lower until you just touch it, without resting, and press up.
                """
        ),
        StepWords(
            name: "Full push-up",
            instructions: """
                Hold a plank, hands just wider than the shoulders. \
                Lower until the chest is a fist from the floor. \
                Keep the hips in line.
                """
        ),
        StepWords(
            name: "Close push-up",
            instructions: """
                Set your hands side by side under the breastbone. \
                Lower your chest to them with the elbows near your ribs.
                """
        ),
        StepWords(
            name: "Uneven push-up",
            instructions: """
                In a plank, put one hand on a ball; the arm on the floor does the work. \
                Lower with level shoulders to the raised hand.
                """
        ),
        StepWords(
            name: "Half one-arm push-up",
            instructions: """
                Hold a plank on one hand, feet wide, with the other hand behind your back. \
                Lower until your hips touch the ball. \
                Do not twist.
                """
        ),
        StepWords(
            name: "Lever push-up",
            instructions: """
                In a plank, rest one straight arm on a ball out to the side. \
                Lower on the other arm, and let the ball roll away.
                """
        ),
        StepWords(
            name: "One-arm push-up",
            instructions: """
                Hold a plank on one hand, feet wide, with the other hand behind your back. \
                Lower all the way with the shoulders as level as you can.
                """
        ),
    ]

    private static let pullUps = [
        StepWords(
            name: "Vertical pull",
            instructions: """
                Stand close to a post or door frame and hold it. \
                Lean back until your arms are straight, then pull yourself in.
                """
        ),
        StepWords(
            name: "Horizontal pull",
            instructions: """
                Hang under a firm table or a low bar, heels on the floor. \
                Keep the body straight, and pull your chest to the edge.
                """
        ),
        StepWords(
            name: "Jackknife pull-up",
            instructions: """
                Hang with straight legs forward and your heels on a table. \
                Pull your chin over the bar; the legs may help.
                """
        ),
        StepWords(
            name: "Half pull-up",
            instructions: """
                Begin with the elbows at right angles. \
                Pull your chin over the bar, and lower only to where you began.
                """
        ),
        StepWords(
            name: "Full pull-up",
            instructions: """
                Hang with the shoulders drawn down. \
                Pull your chin over the bar without kicking, and lower slowly.
                """
        ),
        StepWords(
            name: "Close pull-up",
            instructions: """
                Grip the bar with your hands almost touching, palms toward you. \
                Pull up with the elbows in front of your chest.
                """
        ),
        StepWords(
            name: "Uneven pull-up",
            instructions: """
                Hang from one hand, palm toward you, and hold that wrist with the other. \
                Pull your chin over the bar.
                """
        ),
        StepWords(
            name: "Half one-arm pull-up",
            instructions: """
                Hang from one hand, palm toward you, with that elbow at a right angle. \
                Pull to the top, and lower to the same angle.
                """
        ),
        StepWords(
            name: "Assisted one-arm pull-up",
            instructions: """
                One hand on the bar, palm toward you, the other low on a towel hung over it. \
                Turn toward the towel, pull with both, and let go of it half way up.
                """
        ),
        StepWords(
            name: "One-arm pull-up",
            instructions: """
                Hang from one hand, palm toward you, with a tight shoulder. \
                Pull your chin over the bar with no swing, and lower under control.
                """
        ),
    ]

    private static let legRaises = [
        StepWords(
            name: "Knee tuck",
            instructions: """
                Sit on the edge of a chair, lean back and hold the seat. \
                Draw your knees toward your chest, then stretch out again.
                """
        ),
        StepWords(
            name: "Flat knee raise",
            instructions: """
                Lie down with your knees at right angles, feet just off the floor. \
                Lift until the thighs are upright.
                """
        ),
        StepWords(
            name: "Flat bent-leg raise",
            instructions: "Lie down with the knees a little bent. Keep that bend as you lift your feet above your hips."
        ),
        StepWords(
            name: "Flat frog raise",
            instructions: """
                Lie down. Lift your legs with bent knees, and straighten them at the top. \
                Lower them straight, and slowly.
                """
        ),
        StepWords(
            name: "Flat straight-leg raise",
            instructions: """
                Lie down with straight legs. \
                Lift them upright, and lower them without touching down. \
                Keep your back flat.
                """
        ),
        StepWords(
            name: "Hanging knee raise",
            instructions: "Hang still from the bar. Lift your knees to hip height, and lower them without swinging."
        ),
        StepWords(
            name: "Hanging bent-leg raise",
            instructions: """
                Hang with the knees a little bent. \
                Keep that bend as you lift your feet level with your hips.
                """
        ),
        StepWords(
            name: "Hanging frog raise",
            instructions: """
                Hang, and lift your legs with bent knees. \
                Straighten them out in front, and lower them straight.
                """
        ),
        StepWords(
            name: "Partial straight-leg raise",
            instructions: "Hang with straight legs held half way up. Lift them level, and lower them only half way."
        ),
        StepWords(
            name: "Hanging straight-leg raise",
            instructions: "Hang still with straight legs. Lift them level with your hips, pause, and lower them slowly."
        ),
    ]

    private static let squats = [
        StepWords(
            name: "Shoulderstand squat",
            instructions: """
                Lie down, lift your legs overhead and prop your back with your hands. \
                Bend the knees to your forehead.
                """
        ),
        StepWords(
            name: "Jackknife squat",
            instructions: """
                Fold forward and put your hands on a chair. \
                Squat all the way down, and stand with help from your arms.
                """
        ),
        StepWords(
            name: "Supported squat",
            instructions: """
                Hold a firm rail, or the edge of a sink, at hip height. \
                Squat all the way with an upright back, pulling only as much as you need.
                """
        ),
        StepWords(
            name: "Half squat",
            instructions: """
                Stand with your feet a shoulder width apart. \
                Sit back until the knees make a right angle. \
                Heels stay down.
                """
        ),
        StepWords(
            name: "Full squat",
            instructions: """
                Reach forward, and sink until your thighs meet your calves. \
                The knees follow the toes; the heels stay down.
                """
        ),
        StepWords(
            name: "Close squat",
            instructions: """
                Stand with your heels together. \
                Reach forward for balance, and sink all the way without lifting them.
                """
        ),
        StepWords(
            name: "Uneven squat",
            instructions: "Rest one heel on a ball in front of you. Squat all the way on the other leg."
        ),
        StepWords(
            name: "Half one-leg squat",
            instructions: "Stand on one leg and hold the other straight in front. Bend the knee to a right angle."
        ),
        StepWords(
            name: "Assisted one-leg squat",
            instructions: "Squat all the way on one leg. Press on the ball beside you only to get out of the bottom."
        ),
        StepWords(
            name: "One-leg squat",
            instructions: """
                Hold one leg straight in front, and sink all the way on the other. \
                Stand up without bouncing.
                """
        ),
    ]

    private static let bridges = [
        StepWords(
            name: "Short bridge",
            instructions: """
                Lie down with your heels near your seat. \
                Lift the hips until knees, hips and shoulders make a line.
                """
        ),
        StepWords(
            name: "Straight bridge",
            instructions: """
                Sit with straight legs, palms beside your hips. \
                Lift until your body is a line from heels to shoulders.
                """
        ),
        StepWords(
            name: "Angled bridge",
            instructions: """
                Lie back on a bench or bed, palms beside your ears. \
                Press until your back and head lift clear.
                """
        ),
        StepWords(
            name: "Head bridge",
            instructions: """
                From a full arch, lower until the top of your head just brushes the floor. \
                The arms carry the weight.
                """
        ),
        StepWords(
            name: "Half bridge",
            instructions: """
                Lie back over a ball, palms beside your ears. \
                Press up to a full arch, and come down only to the ball.
                """
        ),
        StepWords(
            name: "Full bridge",
            instructions: """
                Lie down with your palms beside your ears. \
                Press into an even arch with long arms, and lower softly.
                """
        ),
        StepWords(
            name: "Wall walk down",
            instructions: """
                Stand with your back to a wall, and reach over to it. \
                Walk your hands down to the floor, then lie down.
                """
        ),
        StepWords(
            name: "Wall walk up",
            instructions: "Begin in an arch at the foot of a wall. Walk your hands up it, and push gently off to stand."
        ),
        StepWords(
            name: "Closing bridge",
            instructions: """
                From standing, push the hips forward and bend back. \
                Reach overhead, and land softly on your hands. Walk them out, and lie down.
                """
        ),
        StepWords(
            name: "Stand-to-stand bridge",
            instructions: """
                Bend back from standing into an arch. \
                Shift your weight over your feet, and rise the same way.
                """
        ),
    ]

    private static let handstands = [
        StepWords(
            name: "Wall headstand",
            instructions: """
                Put your head on a cushion near a wall, hands in front of it. \
                Lift your legs to the wall, and hold.
                """
        ),
        StepWords(
            name: "Crow stand",
            instructions: """
                Squat, plant your hands, and set your knees on your upper arms. \
                Tip forward until your feet lift, and hold.
                """
        ),
        StepWords(
            name: "Wall handstand",
            instructions: """
                Plant your hands near a wall, and kick up until your heels meet it. \
                Push tall, breathe, and hold.
                """
        ),
        StepWords(
            name: "Half handstand push-up",
            instructions: "From a wall handstand, lower your head half way to the floor. Press back to straight arms."
        ),
        StepWords(
            name: "Handstand push-up",
            instructions: "From a wall handstand, lower until your head just brushes the floor. Press back up."
        ),
        StepWords(
            name: "Close handstand push-up",
            instructions: "Kick up with your forefingers touching. Lower to the floor with the elbows in front of you."
        ),
        StepWords(
            name: "Uneven handstand push-up",
            instructions: "In a wall handstand, put one hand on a ball. Lower and press mostly with the other arm."
        ),
        StepWords(
            name: "Half one-arm handstand push-up",
            instructions: """
                In a wall handstand, part your legs and tip until your weight is over one hand. \
                Hold the other out, lower half way, and press up.
                """
        ),
        StepWords(
            name: "Lever handstand push-up",
            instructions: """
                In a wall handstand, part your legs and tip until your weight is over one hand. \
                Rest the other's fingertips on the floor, and let them slide as you lower.
                """
        ),
        StepWords(
            name: "One-arm handstand push-up",
            instructions: """
                In a wall handstand, part your legs and tip until your weight is over one hand. \
                Lower until your head brushes the floor, and press back up.
                """
        ),
    ]
}
