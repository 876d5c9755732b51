extension Workout {
    public static let builtIn = [firstSpin, sweetSpotSteps, thirtyThirties]

    private static let firstSpin = Workout(
        name: "First Spin",
        description: "Twenty easy minutes with three short lifts. Learn the screen, and check that the bike answers.",
        author: "paincave",
        blocks: [
            step(.warmUp, 300, 0.40, to: 0.65),
            step(.steady, 180, 0.68, cadence: 85...95),
            .repeating(times: 3, blocks: [step(.work, 60, 0.95, cadence: 95...105), step(.rest, 120, 0.55)]),
            step(.coolDown, 180, 0.60, to: 0.40),
        ],
        cues: [
            Cue(at: 0, "The big number is your power. Keep it near the target."),
            Cue(at: 300, "Settle in. You should be able to talk."),
            Cue(at: 465, "Three one-minute lifts are next. Spin a little faster."),
            Cue(at: 1020, "That was the last one. Let your legs wind down."),
        ])

    private static let sweetSpotSteps = Workout(
        name: "Sweet Spot Steps",
        description: "Three blocks that climb to just under threshold. Much fitness for little fatigue.",
        author: "paincave",
        blocks: [
            step(.warmUp, 540, 0.45, to: 0.78),
            step(.steady, 120, 0.55),
            .repeating(
                times: 3,
                blocks: [
                    step(.work, 240, 0.84, cadence: 85...95), step(.work, 240, 0.89, cadence: 85...95),
                    step(.work, 120, 0.95, cadence: 90...100), step(.rest, 180, 0.55),
                ]),
            step(.coolDown, 300, 0.60, to: 0.40),
        ],
        cues: [
            Cue(at: 645, "Each block gets harder twice. Start calmly."),
            Cue(at: 1260, "One done. Have a drink."),
            Cue(at: 2220, "Last block. Loose hands, quiet shoulders."),
        ])

    private static let thirtyThirties = Workout(
        name: "Thirty-Thirties",
        description: "Two sets of eight: half a minute hard, half a minute easy. Raises the ceiling of your fitness.",
        author: "paincave",
        blocks: [
            step(.warmUp, 480, 0.45, to: 0.80),
            step(.ramp, 120, 0.80, to: 1.10),
            step(.steady, 180, 0.55),
            .repeating(
                times: 2,
                blocks: [
                    .repeating(times: 8, blocks: [step(.work, 30, 1.22, cadence: 95...110), step(.rest, 30, 0.50)]),
                    step(.steady, 210, 0.62),
                ]),
            step(.coolDown, 240, 0.60, to: 0.40),
        ],
        cues: [
            Cue(at: 765, "Lift your cadence just before each effort."),
            Cue(at: 1260, "Half way. Breathe out slowly."),
            Cue(at: 1890, "The last one. Make it as good as the first."),
        ])

    private static func step(
        _ kind: Step.Kind, _ seconds: Double, _ share: Double, to end: Double? = nil, cadence: ClosedRange<Int>? = nil
    ) -> Block {
        .step(Step(kind, seconds: seconds, target: Target(.ftp, share, to: end), cadence: cadence))
    }
}
