extension Workout {
    /// Recovery, endurance and tempo.
    static let easyTexts = [
        """
        Name: First Spin
        Description: Twenty easy minutes with three short lifts. Learn the screen, and check that the bike answers.
        - 5m ramp 40-65% warmup
        > 0s The big number is your power. Keep it near the target.
        - 3m 68% 85-95rpm
        > 0s Settle in. You should be able to talk.
        > 2m45s Three one-minute lifts are next. Spin a little faster.

        3x
        - 1m 95% 95-105rpm
        - 2m 55%

        - 3m ramp 60-40% cooldown
        > 0s That was the last one. Let your legs wind down.
        """,
        """
        Name: Loose Legs
        Description: The shortest way to feel better the day after a hard ride.
        - 4m ramp 35-50% warmup
        - Light feet. Nothing to prove today. 13m 52% 85-95rpm
        - 3m ramp 50-35% cooldown
        """,
        """
        Name: Easy Half Hour
        Description: Recovery with four quick spins to keep the legs awake.
        - 6m ramp 35-52% warmup

        4x
        - 4m 52%
        - Quick and light. 1m 55% 100-110rpm

        - 4m ramp 50-35% cooldown
        """,
        """
        Name: Rolling Rest
        Description: Gentle waves that never leave the easiest zone.
        - 5m ramp 35-45% warmup
        > 0s If it feels too easy, it is right.

        4x
        - 5m ramp 45-58%
        - 4m ramp 58-45%

        - 4m ramp 45-35% cooldown
        """,
        """
        Name: Lunch Break Base
        Description: Half an hour of steady endurance.
        - 5m ramp 45-62% warmup
        - Breathe through your nose if you can. 11m 66%
        - Half way. Drop your shoulders. 11m 70%
        - 3m ramp 60-40% cooldown
        """,
        """
        Name: Cadence Ladder
        Description: Endurance power at ever quicker cadences, for a smoother stroke.
        - 7m ramp 45-62% warmup

        2x
        - Round, even strokes. 4m 66% 80rpm
        - 4m 66% 90rpm
        - 4m 66% 100rpm
        - Stay still in the saddle. 2m 66% 110rpm
        - 3m 55%

        - 4m ramp 60-40% cooldown
        """,
        """
        Name: Steady Hour
        Description: The bread and butter of every plan.
        - 8m ramp 45-62% warmup

        3x
        - Have a drink. 8m 66%
        - 8m 72%

        - 4m ramp 60-40% cooldown
        """,
        """
        Name: Base with Sparks
        Description: Endurance with a short surge every eight minutes.
        - 8m ramp 45-65% warmup

        6x
        - 7m45s 68%
        - Spin it up! 15s 115% 100-115rpm

        - 4m ramp 60-40% cooldown
        """,
        """
        Name: Long Valley
        Description: Ninety minutes that rise and fall within the endurance zone.
        - 10m ramp 45-62% warmup

        3x
        - Eat or drink something. 10m ramp 62-74%
        - 10m 72%
        - Stand for a few strokes. 5m 63%

        - 5m ramp 60-40% cooldown
        """,
        """
        Name: Two-Hour Sunday
        Description: The long ride. Bring two bottles and a film.
        - 10m ramp 45-62% warmup

        5x
        - Drink, and eat a little. 12m 66%
        - 8m 72%
        - Out of the saddle. 1m 72% 60-70rpm recovery

        - 5m ramp 60-40% cooldown
        """,
        """
        Name: Tempo Taster
        Description: Two short blocks of brisk riding.
        - 7m ramp 45-72% warmup

        2x
        - Brisk, but you could still say a sentence. 7m 80%
        - 3m 55%

        - 3m ramp 60-40% cooldown
        """,
        """
        Name: Three Twelves
        Description: Tempo in three even blocks.
        - 9m ramp 45-72% warmup

        3x
        - Find a rhythm and keep it. 12m 82% 85-95rpm
        - 4m 55%

        - 3m ramp 60-40% cooldown
        """,
        """
        Name: Big Gear
        Description: Low-cadence tempo, as on a long climb. Spin faster if your knees complain.
        - 10m ramp 45-72% warmup

        5x
        - Push from the hips. 5m 83% 60-65rpm
        - 3m 55% 90-100rpm

        - 5m ramp 60-40% cooldown
        """,
        """
        Name: Tempo Marathon
        Description: Long blocks that teach the legs to last.
        - 10m ramp 45-72% warmup

        3x
        - Settle in. This one is long. 20m 80%
        - Eat and drink. 5m 58%

        - 5m ramp 60-40% cooldown
        """,
        """
        Name: Sweet Spot Steps
        Description: Three blocks that climb to just under threshold. Much fitness for little fatigue.
        - 9m ramp 45-78% warmup
        - 2m 55%
        > 1m45s Each block gets harder twice. Start calmly.

        3x
        - 4m 84% 85-95rpm
        - 4m 89% 85-95rpm
        - 2m 95% 90-100rpm
        - 3m 55%
        > 10m One done. Have a drink.
        > 26m Last block. Loose hands, quiet shoulders.

        - 5m ramp 60-40% cooldown
        """,
        """
        Name: Sweet Thirty
        Description: Sweet spot for days with no time.
        - 6m ramp 45-78% warmup

        2x
        - Firm and even. 9m 89%
        - 2m 55%

        - 2m ramp 60-40% cooldown
        """,
        """
        Name: Sweet Fifteens
        Description: Three quarters of an hour just under threshold.
        - 10m ramp 45-78% warmup

        3x
        - Hard enough to need your attention. 15m 89%
        - 5m 55%

        - 5m ramp 60-40% cooldown
        """,
        """
        Name: Long Pass
        Description: Two half-hour climbs, each steeper near the top.
        - 12m ramp 45-78% warmup

        2x
        - The road tilts up. 20m 87%
        - The last hairpins. 10m ramp 87-95%
        - Over the top. 7m 55%

        - 4m ramp 60-40% cooldown
        """,
    ]
}
