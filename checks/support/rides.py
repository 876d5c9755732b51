"""Activity files and Health exports of our own making."""

import datetime


def iso(time):
    return datetime.datetime.fromtimestamp(time, datetime.UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def tcx(start, watts=(), beats=(), sport="Biking", metres=()):
    def point(second):
        power = f"<Extensions><TPX><Watts>{watts[second]}</Watts></TPX></Extensions>" if watts else ""
        heart = f"<HeartRateBpm><Value>{beats[second]}</Value></HeartRateBpm>" if beats else ""
        distance = f"<DistanceMeters>{metres[second]}</DistanceMeters>" if metres else ""
        return f"<Trackpoint><Time>{iso(start + second)}</Time>{distance}{heart}{power}</Trackpoint>"

    points = "".join(map(point, range(len(watts or beats))))
    activity = f'<Activity Sport="{sport}"><Lap><Track>{points}</Track></Lap></Activity>'
    return f"<TrainingCenterDatabase><Activities>{activity}</Activities></TrainingCenterDatabase>"


def health_date(time):
    return iso(time).replace("T", " ").replace("Z", " +0000")


def health_record(kind, time, value, unit="count/min"):
    dates = f'creationDate="{health_date(time)}" startDate="{health_date(time)}" endDate="{health_date(time)}"'
    return (
        f' <Record type="HKQuantityTypeIdentifier{kind}" sourceName="Watch" unit="{unit}" {dates} value="{value}"/>\n'
    )


def health_workout(kind, start, seconds):
    dates = f'startDate="{health_date(start)}" endDate="{health_date(start + seconds)}"'
    length = f'duration="{seconds / 60}" durationUnit="min"'
    return f' <Workout workoutActivityType="HKWorkoutActivityType{kind}" {length} {dates}/>\n'
