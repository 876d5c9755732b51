extension Catalogue {
    public static let english = Catalogue(
        ladders: [
            .pushUp: ("Push-up", pushUps), .pullUp: ("Pull-up", pullUps), .legRaise: ("Leg raise", legRaises),
            .squat: ("Squat", squats), .bridge: ("Bridge", bridges), .handstand: ("Handstand push-up", handstands),
        ],
        levels: [.beginner: "Beginner", .intermediate: "Intermediate", .progression: "Progression"],
        neckCaution: "This puts weight near the neck. Leave it out if yours hurts or has been injured.",
        fallCaution: "You can fall from this. Clear the floor, use a mat, and have someone near at first.",
        eachSide: "each side")

    private static let pushUps = [
        (
            "Wall push-up",
            "Stand an arm's length from a wall, palms on it at chest height. Lean in as one piece, then press away."
        ),
        (
            "Incline push-up",
            "Put your hands on a firm edge at hip height. Lower your chest to it with a straight body, and press up."
        ),
        (
            "Kneeling push-up",
            "Make one line from knees to head, hands under the shoulders. Lower until the chest is a fist from the floor."
        ),
        (
            "Half push-up",
            "Hold a plank with a ball under your hips. Lower until you just touch it, without resting, and press up."
        ),
        (
            "Full push-up",
            "Hold a plank, hands under the shoulders. Lower until the chest is a fist from the floor. Keep the hips in line."
        ),
        (
            "Close push-up",
            "Set your hands side by side under the breastbone. Lower your chest to them with the elbows near your ribs."
        ),
        (
            "Uneven push-up",
            "Put one hand on a ball; the arm on the floor does the work. Lower with level shoulders to the raised hand."
        ),
        (
            "Half one-arm push-up",
            "One hand under the chest, the other behind your back. Lower until your hips touch the ball. Do not twist."
        ),
        (
            "Lever push-up",
            "Rest one straight arm on a ball out to the side. Lower on the other arm, and let the ball roll away."
        ),
        (
            "One-arm push-up",
            "One hand under the chest, the other behind your back. Lower all the way with the shoulders as level as you can."
        ),
    ]

    private static let pullUps = [
        (
            "Vertical pull",
            "Stand close to a post or door frame and hold it. Lean back until your arms are straight, then pull yourself in."
        ),
        (
            "Horizontal pull",
            "Hang under a firm table or a low bar, heels on the floor. Keep the body straight, and pull your chest to the edge."
        ),
        (
            "Jackknife pull-up",
            "Hang with straight legs forward and your heels on a table. Pull your chin over the bar; the legs may help."
        ),
        (
            "Half pull-up",
            "Begin with the elbows at right angles. Pull your chin over the bar, and lower only to where you began."
        ),
        (
            "Full pull-up",
            "Hang with the shoulders drawn down. Pull your chin over the bar without kicking, and lower slowly."
        ),
        (
            "Close pull-up",
            "Grip the bar with your hands almost touching. Pull up with the elbows in front of your chest."
        ),
        ("Uneven pull-up", "Hang from one hand, and hold that wrist with the other. Pull your chin over the bar."),
        (
            "Half one-arm pull-up",
            "Hang from one hand with that elbow at a right angle. Pull to the top, and lower to the same angle."
        ),
        (
            "Assisted one-arm pull-up",
            "One hand on the bar, the other low on a towel hung over it. Pull with both, and let the towel go half way."
        ),
        (
            "One-arm pull-up",
            "Hang from one hand with a tight shoulder. Pull your chin over the bar with no swing, and lower under control."
        ),
    ]

    private static let legRaises = [
        (
            "Knee tuck",
            "Sit on the edge of a chair, lean back and hold the seat. Draw your knees to your chest, then stretch out again."
        ),
        (
            "Flat knee raise",
            "Lie down with your knees at right angles, feet just off the floor. Lift until the thighs are upright."
        ),
        (
            "Flat bent-leg raise",
            "Lie down with the knees a little bent. Keep that bend as you lift your feet above your hips."
        ),
        (
            "Flat frog raise",
            "Lift your legs with bent knees and straighten them at the top. Lower them straight, and slowly."
        ),
        (
            "Flat straight-leg raise",
            "Lie down with straight legs. Lift them upright, and lower them without touching down. Keep your back flat."
        ),
        (
            "Hanging knee raise",
            "Hang still from the bar. Lift your knees to hip height, and lower them without swinging."
        ),
        (
            "Hanging bent-leg raise",
            "Hang with the knees a little bent. Keep that bend as you lift your feet level with your hips."
        ),
        (
            "Hanging frog raise",
            "Hang, and lift your legs with bent knees. Straighten them out in front, and lower them straight."
        ),
        (
            "Partial straight-leg raise",
            "Hang with straight legs held half way up. Lift them level, and lower them only half way."
        ),
        (
            "Hanging straight-leg raise",
            "Hang still with straight legs. Lift them level with your hips, pause, and lower them slowly."
        ),
    ]

    private static let squats = [
        (
            "Shoulderstand squat",
            "Lie down, lift your legs overhead and prop your back with your hands. Bend the knees to your forehead."
        ),
        (
            "Jackknife squat",
            "Fold forward and put your hands on a chair. Squat all the way down, and stand with help from your arms."
        ),
        (
            "Supported squat",
            "Hold a firm edge at hip height. Squat all the way with an upright back, pulling only as much as you need."
        ),
        (
            "Half squat",
            "Stand with your feet a shoulder width apart. Sit back until the knees make a right angle. Heels stay down."
        ),
        (
            "Full squat",
            "Reach forward, and sink until your thighs meet your calves. The knees follow the toes; the heels stay down."
        ),
        (
            "Close squat",
            "Stand with your heels together. Reach forward for balance, and sink all the way without lifting them."
        ),
        ("Uneven squat", "Rest one heel on a ball in front of you. Squat all the way on the other leg."),
        (
            "Half one-leg squat",
            "Stand on one leg and hold the other straight in front. Bend the knee to a right angle."
        ),
        (
            "Assisted one-leg squat",
            "Squat all the way on one leg. Press on the ball beside you only to get out of the bottom."
        ),
        (
            "One-leg squat",
            "Hold one leg straight in front, and sink all the way on the other. Stand up without bouncing."
        ),
    ]

    private static let bridges = [
        (
            "Short bridge",
            "Lie down with your heels near your seat. Lift the hips until knees, hips and shoulders make a line."
        ),
        (
            "Straight bridge",
            "Sit with straight legs, palms beside your hips. Lift until your body is a line from heels to shoulders."
        ),
        (
            "Angled bridge",
            "Lie back on a bench or bed, palms beside your ears. Press until your back and head lift clear."
        ),
        (
            "Head bridge",
            "From a full arch, lower until the top of your head just brushes the floor. The arms carry the weight."
        ),
        (
            "Half bridge",
            "Lie back over a ball, palms beside your ears. Press up to a full arch, and come down only to the ball."
        ),
        (
            "Full bridge",
            "Lie down with your palms beside your ears. Press into an even arch with long arms, and lower softly."
        ),
        (
            "Wall walk down",
            "Stand with your back to a wall, and reach over to it. Walk your hands down to the floor, then lie down."
        ),
        (
            "Wall walk up",
            "Begin in an arch at the foot of a wall. Walk your hands up it, and push gently off to stand."
        ),
        (
            "Closing bridge",
            "From standing, push the hips forward and bend back. Reach overhead, and land softly on your hands."
        ),
        (
            "Stand-to-stand bridge",
            "Bend back from standing into an arch. Shift your weight over your feet, and rise the same way."
        ),
    ]

    private static let handstands = [
        (
            "Wall headstand",
            "Put your head on a cushion near a wall, hands in front of it. Lift your legs to the wall, and hold."
        ),
        (
            "Crow stand",
            "Squat, plant your hands, and set your knees on your upper arms. Tip forward until your feet lift, and hold."
        ),
        (
            "Wall handstand",
            "Plant your hands near a wall, and kick up until your heels meet it. Push tall, breathe, and hold."
        ),
        (
            "Half handstand push-up",
            "From a wall handstand, lower your head half way to the floor. Press back to straight arms."
        ),
        ("Handstand push-up", "From a wall handstand, lower until your head just brushes the floor. Press back up."),
        (
            "Close handstand push-up",
            "Kick up with your forefingers touching. Lower to the floor with the elbows in front of you."
        ),
        (
            "Uneven handstand push-up",
            "In a wall handstand, put one hand on a ball. Lower and press mostly with the other arm."
        ),
        (
            "Half one-arm handstand push-up",
            "Shift onto one hand, and hold the other out for balance. Lower half way, and press up."
        ),
        (
            "Lever handstand push-up",
            "Shift onto one hand, with the other arm straight and its fingers on the floor. Let them slide as you lower."
        ),
        (
            "One-arm handstand push-up",
            "Shift onto one hand. Lower until your head brushes the floor, and press back up."
        ),
    ]
}
