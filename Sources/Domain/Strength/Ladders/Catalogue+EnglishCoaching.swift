extension Catalogue {
    static let englishCautions: [Risk: String] = [
        .neck: "Keep your weight off your neck. If it hurts, come down slowly. Skip this after a neck injury.",
        .lowerBack: "Stop if your lower back pinches. To get out, tuck your chin and lower onto your upper back.",
        .elbows: "This is hard on the elbow and shoulder. Stop at any sharp pain, and keep the floor within reach.",
        .tippingTable: "Make sure that the table cannot tip or slide.",
        .wrists: "Warm your wrists up first. If they pinch, stop, and go back a step.",
        .fallFromHandstand: """
        You can fall. Clear the floor, and have someone near. Come down before your arms tire. \
            If you tip, turn and step off to the side; never fold onto your head.
        """,
        .fallFromCrow: "You can fall forward, so put a cushion there. To get out, rock back onto your feet.",
        .fallBackwards: """
        You can fall backwards. Use a mat, and have someone near. \
            To get out, tuck your chin, bend your elbows and knees, and lower onto your upper back.
        """,
    ]

    /// The usual one at each step, the easiest first.
    static let englishFaults: [Ladder: [String]] = [
        .pushUp: [
            "the head reaches for the wall before the chest",
            "the hips stay behind while the chest goes down",
            "bending at the hips",
            "the hips sag to reach the ball early",
            "the elbows flare out to the sides",
            "the elbows flare, and the head drops first",
            "pushing equally with the hand on the ball",
            "the hips turn away from the working arm",
            "bending the arm on the ball",
            "twisting so that the shoulder dips alone",
        ],
        .pullUp: [
            "shrugging the shoulders toward the ears",
            "the hips hang below the line of the body",
            "pushing so hard with the legs that the arms rest",
            "reaching for the bar with the chin",
            "kicking, or stopping short of straight arms",
            "curling forward at the top",
            "letting the body spin under the bar",
            "dropping below the right angle",
            "letting go of the towel with a jerk",
            "hanging loose in the shoulder at the bottom",
        ],
        .legRaise: [
            "rocking the trunk in place of moving the legs",
            "the lower back lifts off the floor",
            "bending the knees more as the legs rise",
            "letting the straight legs drop",
            "the back arches as the heels near the floor",
            "swinging into the next rep",
            "tucking the feet in as they rise",
            "the thighs sink as the knees straighten",
            "leaning back to lift the legs",
            "bending the knees, or using a swing",
        ],
        .squat: [
            "resting on the neck, not on the shoulders and arms",
            "the heels lift at the bottom",
            "pulling more than you need",
            "the knees fall inward",
            "bouncing out of the bottom",
            "rounding the back to keep from tipping over",
            "pushing on the ball with the resting leg",
            "the knee drifts inside the foot",
            "leaning on the ball all the way",
            "dropping the last part of the way",
        ],
        .bridge: [
            "arching the lower back in place of lifting the hips",
            "the hips stop below the line",
            "pushing with the head",
            "letting the head take weight",
            "resting on the ball between reps",
            "bending only in the lower back, with the shoulders closed",
            "walking down faster than you can stop",
            "pushing off before the hips are over the feet",
            "falling the last part onto stiff arms",
            "throwing the head forward before the hips have moved",
        ],
        .handstand: [
            "carrying your weight on the head, not on the hands",
            "jumping into it",
            "the back sags into a banana",
            "the elbows flare out to the sides",
            "landing on the head",
            "the elbows drift outward",
            "pressing equally with the hand on the ball",
            "the hips swing away from the working arm",
            "leaning on the straight arm",
            "dropping the last part of the way",
        ],
    ]
}
