extension Workout {
    /// For the RowErg and the SkiErg.
    static let ergTexts = [
        """
        Name: First Row
        Sport: rowing
        Description: Fifteen calm minutes to learn the stroke and the screen.
        - 4m 55% 18-20spm warmup
        > 0s Legs, then back, then arms. Come forward in the reverse order.

        3x
        - 2m 75% 20-22spm
        - 1m 55% 18-20spm

        - 2m 50% cooldown
        """,
        """
        Name: Steady Half Hour Row
        Sport: rowing
        Description: Long, even strokes at a pace that you could talk at.
        - 4m 55% warmup
        > 0s Take twice as long to come forward as to drive.
        - 8m 72% 20spm
        - 8m 75% 22spm
        - 8m 72% 20spm
        - 2m 50% cooldown
        """,
        """
        Name: Eight by 500
        Sport: rowing
        Description: Eight times 500 metres, with two minutes of rest. The last should be as fast as the first.
        - 1500mtr 60% warmup
        - 1m rest
        > 30s Start the first one slower than you want to.

        8x
        - 500mtr 130% 26-30spm
        - 2m rest

        - 1000mtr 50% cooldown
        """,
        """
        Name: Three by 2000
        Sport: rowing
        Description: Threshold pieces, with four minutes of rest.
        - 1500mtr 60% warmup
        - 1m rest
        > 30s Hold one pace from the first stroke to the last.

        3x
        - 2000mtr 98% 24-26spm
        - 4m rest

        - 500mtr 50% cooldown
        """,
        """
        Name: 2000 Metre Row
        Sport: rowing
        Description: The rower's race distance, and nothing else. Warm up first.
        - 2000mtr max
        > 0s A few quick strokes, then settle on a pace that you can hold.
        > 6m 500 metres to go. Raise the rate.
        """,
        """
        Name: First Ski
        Sport: skiing
        Description: Twelve minutes in short pieces, to learn the pull.
        - 3m 55% warmup
        > 0s Start tall. Pull with your trunk, and finish with your arms.

        4x
        - 1m30s 80%
        - 30s rest

        - 1m 50% cooldown
        """,
        """
        Name: Ski Six by 250
        Sport: skiing
        Description: Short, fast pieces with a minute of rest.
        - 1000mtr 60% warmup
        - 1m rest
        > 30s Quick hands on the way up, and all your weight on the way down.

        6x
        - 250mtr 135%
        - 1m rest

        - 500mtr 50% cooldown
        """,
        """
        Name: Ski Calorie Ladder
        Sport: skiing
        Description: Up to 25 calories and down again.
        - 4m 55% warmup
        - 15cal 115% interval
        > 0s Calories come faster from hard pulls than from quick ones.
        - 1m rest
        - 20cal 110% interval
        - 1m rest
        - 25cal 105% interval
        - 1m rest
        - 20cal 110% interval
        - 1m rest
        - 15cal 115% interval
        - 3m 50% cooldown
        """,
    ]
}
