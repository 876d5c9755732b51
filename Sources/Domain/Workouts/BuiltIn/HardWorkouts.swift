extension Workout {
    /// Threshold and above, and the FTP tests.
    static let hardTexts = [
        """
        Name: Threshold Fives
        Description: A first taste of riding at FTP.
        - 10m ramp 45-80% warmup

        4x
        - Deep, steady breaths. 5m 98%
        - 3m 52%

        - 3m ramp 60-40% cooldown
        """,
        """
        Name: Three Tens
        Description: Half an hour at threshold, in three parts.
        - 12m ramp 45-80% warmup

        3x
        - Take it a minute at a time. 10m 99%
        - 5m 52%

        - 3m ramp 60-40% cooldown
        """,
        """
        Name: Two Twenties
        Description: The classic threshold workout.
        - 12m ramp 45-80% warmup
        - 3m 55%

        2x
        - The first five minutes should feel too easy. 15m 96%
        - Five to go. Hold your form. 5m 98%
        - 8m 52%

        - 4m ramp 60-40% cooldown
        """,
        """
        Name: Over and Under
        Description: Learn to recover while still riding hard.
        - 12m ramp 45-80% warmup

        3x
          3x
            - 2m 92%
            - Over! 1m 107%
        - Well held. 6m 52%

        - 3m ramp 60-40% cooldown
        """,
        """
        Name: Threshold Pyramid
        Description: Up to twelve minutes and down again.
        - 10m ramp 45-80% warmup
        - 4m 102% interval
        - 3m 52% recovery
        - 8m 99% interval
        - 4m 52% recovery
        - The summit. It gets shorter from here. 12m 96% interval
        - 5m 52% recovery
        - 8m 99% interval
        - 4m 52% recovery
        - Last one. 4m 102% interval
        - 8m ramp 60-40% cooldown
        """,
        """
        Name: Thirty-Thirties
        Description: Two sets of eight: half a minute hard, half a minute easy. Raises the ceiling of your fitness.
        - 8m ramp 45-80% warmup
        - 2m ramp 80-110%
        - 3m 55%
        > 2m45s Lift your cadence just before each effort.

        2x
          8x
            - 30s 122% 95-110rpm
            - 30s 50%
        - 3m30s 62% steady
        > 8m Half way. Breathe out slowly.
        > 18m30s The last one. Make it as good as the first.

        - 4m ramp 60-40% cooldown
        """,
        """
        Name: Quick Twos
        Description: Hard work in twenty-five minutes.
        - 7m ramp 45-85% warmup

        4x
        - Go. 2m 113% 95-105rpm
        - 2m 48%

        - 2m ramp 60-40% cooldown
        """,
        """
        Name: Five Threes
        Description: Three-minute efforts at the top of your breathing.
        - 12m ramp 45-85% warmup

        5x
        - Start controlled, finish strong. 3m 113% 95-105rpm
        - 3m 48%

        - 3m ramp 60-40% cooldown
        """,
        """
        Name: Four Fours
        Description: Long efforts for a bigger engine.
        - 12m ramp 45-85% warmup
        - 2m 55%

        4x
        - Chest open, eyes up. 4m 110%
        - 4m 48%

        - 4m ramp 60-40% cooldown
        """,
        """
        Name: Forty-Twenties
        Description: Short rests keep the heart high.
        - 12m ramp 45-85% warmup

        3x
          6x
            - 40s 117% 95-110rpm
            - 20s 48%
        - Spin it out. 5m 52%

        - 3m ramp 60-40% cooldown
        """,
        """
        Name: Minute Attacks
        Description: Eight attacks, with enough rest to mean each one.
        - 12m ramp 45-85% warmup

        8x
        - Attack! 1m 135% 95-110rpm
        - 3m 48%

        - 4m ramp 60-40% cooldown
        """,
        """
        Name: Town Signs
        Description: Six sprints on an easy ride. The trainer lets go for each.
        - 12m ramp 45-75% warmup

        6x
        - 4m30s 60%
        - Shift up. Sprint in 15 seconds. 15s 60%
        - Everything! 15s max

        - 3m ramp 60-40% cooldown
        """,
        """
        Name: Kick and Hold
        Description: Jump clear, then settle at tempo.
        - 12m ramp 45-80% warmup

        5x
        - Jump! 20s 165% 100-120rpm
        - Now hold it. 2m40s 85%
        - 3m 50%

        - 3m ramp 60-40% cooldown
        """,
        """
        Name: Race-Day Openers
        Description: Wakes the legs the day before an event, and leaves them fresh.
        - 10m ramp 45-70% warmup
        - 3m 95% interval
        - 3m 55% recovery

        3x
        - Sharp, not savage. 30s 125% 100-115rpm
        - 3m 55%

        - 3m30s ramp 55-40% cooldown
        """,
        """
        Name: Ramp Test
        Description: Finds your FTP. The load rises each minute; ride seated until you cannot. paincave notices, \
        and cools you down.
        Test: ramp
        - 5m ramp 40-50% warmup
        > 0s Stay seated, and ride until you cannot hold the target.
        - 1m 52% interval
        - 1m 58% interval
        - 1m 64% interval
        - 1m 70% interval
        - 1m 76% interval
        - 1m 82% interval
        - 1m 88% interval
        - 1m 94% interval
        - 1m 100% interval
        - 1m 106% interval
        - 1m 112% interval
        - 1m 118% interval
        - 1m 124% interval
        - 1m 130% interval
        - 1m 136% interval
        - 1m 142% interval
        - 1m 148% interval
        - 1m 154% interval
        - 1m 160% interval
        - 1m 166% interval
        - 1m 172% interval
        - 1m 178% interval
        - 1m 184% interval
        - 1m 190% interval
        - 1m 196% interval
        - 8m ramp 45-35% cooldown
        """,
        """
        Name: Twenty-Minute Test
        Description: Finds your FTP from the most that you can hold for twenty minutes. You set the resistance.
        Test: 20min
        - 12m ramp 45-75% warmup

        3x
        - 1m 100% 100-110rpm
        - 1m 55%

        - 5m 55%
        > 4m30s The test is next. Find a gear or slope that you can hold.
        - 20m max
        > 0s Begin a little easier than you want to.
        > 10m Half way. Lift it if you can.
        > 18m Two minutes. Empty the tank.
        - 7m ramp 50-35% cooldown
        """,
    ]
}
