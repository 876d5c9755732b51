extension Catalogue {
    static let dips = [
        StepWords(
            name: "Bent-knee bench dip",
            instructions: """
                Put your hands on the edge of a bench or a firm chair behind you, feet flat and knees bent. \
                Lower until the upper arms are nearly level, and press up.
                """
        ),
        StepWords(
            name: "Bench dip",
            instructions: """
                Put your hands on the edge of a bench or a firm chair behind you, legs straight, on your heels. \
                Lower until the upper arms are nearly level, and press up.
                """
        ),
        StepWords(
            name: "Support hold",
            instructions: """
                Stand between parallel bars, and press up to straight arms. \
                Push the shoulders down, and hold still with your feet off the floor.
                """
        ),
        StepWords(
            name: "Foot-assisted dip",
            instructions: """
                Hold yourself on parallel bars, with your toes on a box behind. \
                Lower and press up, helping with the legs only as much as you need.
                """
        ),
        StepWords(
            name: "Half dip",
            instructions: """
                Hold yourself on parallel bars with straight arms. \
                Lean a little forward, lower half way, and press up.
                """
        ),
        StepWords(
            name: "Full dip",
            instructions: """
                Hold yourself on parallel bars with straight arms. \
                Lean forward, lower until the shoulders are just below the elbows, and press up.
                """
        ),
    ]

    static let rows = [
        StepWords(
            name: "High row",
            instructions: """
                Hold a fixed bar at chest height, and lean back on straight arms. \
                Pull your chest to the bar with a straight body.
                """
        ),
        StepWords(
            name: "Incline row",
            instructions: """
                Hold a fixed bar at waist height, and walk your feet under it until you lean well back. \
                Pull your chest to the bar.
                """
        ),
        StepWords(
            name: "Bent-knee row",
            instructions: """
                Hang under a bar at hip height, feet flat and knees bent, in one line from knees to head. \
                Pull your chest to the bar.
                """
        ),
        StepWords(
            name: "Full row",
            instructions: """
                Hang under a bar at hip height, legs straight, on your heels. \
                Pull your chest to the bar, and lower to straight arms.
                """
        ),
        StepWords(
            name: "Feet-up row",
            instructions: """
                Hang under a bar at hip height, with your heels on a low box and your body level. \
                Pull your chest to the bar.
                """
        ),
        StepWords(
            name: "One-arm row",
            instructions: """
                Lean back from a fixed bar on one hand, feet wide and the other hand on your hip. \
                Pull up with the shoulders square.
                """
        ),
    ]

    static let hinges = [
        StepWords(
            name: "Wall hinge",
            instructions: """
                Stand a foot's length in front of a wall, knees soft. \
                Push the hips back until they touch it, with a flat back, and stand tall.
                """
        ),
        StepWords(
            name: "Good morning",
            instructions: """
                Stand with soft knees and your hands behind your head. \
                Push the hips back until your flat back is nearly level, and stand tall.
                """
        ),
        StepWords(
            name: "Kickstand hinge",
            instructions: """
                Stand on one leg, with the toes of the other just behind. \
                Push the hips back, reach down the shin with a flat back, and stand tall.
                """
        ),
        StepWords(
            name: "Supported single-leg deadlift",
            instructions: """
                Stand on one leg, with the other side's hand on a chair's back. \
                Tip forward as the free leg rises behind, in one line, and stand tall.
                """
        ),
        StepWords(
            name: "Single-leg deadlift",
            instructions: """
                Stand on one leg, knee soft. \
                Tip forward until the trunk and the free leg are level, and stand tall.
                """
        ),
    ]

    static let planks = [
        StepWords(
            name: "Incline plank",
            instructions: """
                Put your hands on the seat of a firm chair, arms straight. \
                Make one line from heels to head, tighten the belly, and hold.
                """
        ),
        StepWords(
            name: "Kneeling plank",
            instructions: """
                Rest on your forearms and knees, elbows under the shoulders. \
                Make one line from knees to head, and hold.
                """
        ),
        StepWords(
            name: "Full plank",
            instructions: """
                Rest on your forearms and toes, elbows under the shoulders. \
                Make one line from heels to head, breathe, and hold.
                """
        ),
        StepWords(
            name: "Side plank",
            instructions: """
                Lie on your side, elbow under the shoulder and the other hand on your hip. \
                Lift the hips into one line, and hold.
                """
        ),
        StepWords(
            name: "One-leg plank",
            instructions: """
                Hold a plank on your forearms. \
                Lift one foot a little, and hold with the hips level.
                """
        ),
        StepWords(
            name: "Long plank",
            instructions: """
                Hold a plank with your elbows well ahead of your shoulders. \
                Tuck the pelvis under, and hold.
                """
        ),
    ]
}
