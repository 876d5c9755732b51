"""What a PM5 has loaded, how far the athlete is through it, and how it takes a program."""

from dataclasses import dataclass, replace

TIME, CALORIES, DISTANCE = 0x00, 0x40, 0x80
LENGTH_LIMITS = {TIME: range(2000, 36_000_000), DISTANCE: range(100, 1_000_000), CALORIES: range(5, 65_536)}
LONGEST_REST = 595
MOST_INTERVALS = 50

JUST_ROW, VARIABLE_INTERVALS = 1, 8
WAITING, UNDER_WAY, RESTING, TIMED_WORK, DISTANCE_WORK, TERMINATED, LOGGED, REARMING = 0, 1, 3, 4, 5, 11, 12, 13

SET_TYPE, SET_LENGTH, SET_REST, SET_SPLIT, SET_PACE = 0x01, 0x03, 0x04, 0x05, 0x06
SET_SCREEN, COMMIT, SET_WATTS, SET_INTERVAL_TYPE, SET_INTERVAL = 0x13, 0x14, 0x15, 0x17, 0x18
KNOWN_COMMANDS = {SET_TYPE, SET_LENGTH, SET_REST, SET_SPLIT, SET_PACE}
KNOWN_COMMANDS |= {SET_SCREEN, COMMIT, SET_WATTS, SET_INTERVAL_TYPE, SET_INTERVAL}
GET_READY, END_WORKOUT = b"\x01\x01", b"\x01\x02"

STATES_AFTER_ENDING = (TERMINATED, REARMING, REARMING, WAITING)
"""One for each status packet."""


@dataclass(frozen=True)
class Interval:
    kind: int = DISTANCE
    length: int = 0
    """In hundredths of a second, metres or kilocalories."""
    rest: int = 0
    pace: int = 0
    watts: int = 0

    @property
    def is_valid(self) -> bool:
        return self.length in LENGTH_LIMITS.get(self.kind, ()) and self.rest <= LONGEST_REST


class Workout:
    def __init__(self) -> None:
        self.type = JUST_ROW
        self.intervals: list[Interval] = []
        self.state = WAITING
        self.index = 0
        self.rest_left = 0.0
        self.loads_nothing = False
        """Makes every program meet the fate of one that is sent in mid-piece."""
        self.restart_counters()
        self._coming_states: list[int] = []
        self._forget_draft()

    @property
    def interval(self) -> Interval:
        return self.intervals[self.index] if self.intervals else Interval()

    @property
    def is_just_rowing(self) -> bool:
        return self.state == UNDER_WAY and not self.intervals

    def restart_counters(self) -> None:
        self.seconds = self.metres = self.kilocalories = self.joules = 0.0

    def obey(self, command: int, data: bytes) -> None:
        number = int.from_bytes(data[-4:], "big")
        if command == SET_TYPE:
            self._draft_type = number
        elif command == SET_LENGTH:
            self._draft = replace(self._draft, kind=data[0], length=number)
        elif command == SET_REST:
            self._draft = replace(self._draft, rest=number)
        elif command == SET_PACE:
            self._draft = replace(self._draft, pace=number)
        elif command == SET_WATTS:
            self._draft = replace(self._draft, watts=number)
        elif command == COMMIT:
            self._drafted.append(self._draft)
            self._draft = Interval()
        elif (command, data) == (SET_SCREEN, END_WORKOUT):
            self._coming_states = list(STATES_AFTER_ENDING)
            self._forget_draft()
        elif (command, data) == (SET_SCREEN, GET_READY):
            self._load()

    def advance(self, seconds: float, is_moving: bool, speed: float, watts: int, calories_per_hour: float) -> None:
        if self._coming_states:
            self.state, self.index = self._coming_states.pop(0), 0
            self.restart_counters()
            return
        if self.state == WAITING and is_moving:
            self._begin(0)
        if self.state in (WAITING, LOGGED):
            return

        self.metres += speed * seconds
        if self.state == RESTING:
            self.rest_left -= seconds
            if self.rest_left <= 0:
                self._begin(self.index + 1)
            return
        if is_moving or self.intervals:
            self.seconds += seconds
        self.joules += watts * seconds
        self.kilocalories += calories_per_hour * seconds / 3600
        self._end_work_if_done()

    def _end_work_if_done(self) -> None:
        done = {TIME: self.seconds * 100, DISTANCE: self.metres, CALORIES: self.kilocalories}[self.interval.kind]
        if not self.intervals or done < self.interval.length:
            return
        if self.interval.rest:
            self.state, self.rest_left = RESTING, self.interval.rest
        else:
            self._begin(self.index + 1)

    def _begin(self, index: int) -> None:
        self.rest_left = 0
        if self.intervals and index == len(self.intervals):
            self.state = LOGGED
            return
        self.index = index
        self.restart_counters()
        if self.type != VARIABLE_INTERVALS:
            self.state = UNDER_WAY
        else:
            self.state = TIMED_WORK if self.interval.kind == TIME else DISTANCE_WORK

    def _load(self) -> None:
        is_sound = len(self._drafted) <= MOST_INTERVALS and all(interval.is_valid for interval in self._drafted)
        if self.is_just_rowing:
            pass
        elif self.state == WAITING and is_sound and not self.loads_nothing:
            self.type, self.intervals = self._draft_type, self._drafted
        else:
            self.type, self.intervals, self.index, self.state = JUST_ROW, [], 0, WAITING
        self._forget_draft()

    def _forget_draft(self) -> None:
        self._draft_type = JUST_ROW
        self._draft = Interval()
        self._drafted: list[Interval] = []
