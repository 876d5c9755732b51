import Routes
import Sensors

/// What a rider can ask for, from any screen or key.
public enum RideCommand: Equatable, Sendable {
    /// Holds until `resume`, even while the pedals turn.
    case pause
    /// Also starts a ride that is waiting for the first pedal stroke.
    case resume
    /// Leaves a paused ride to go on with the next pedal stroke.
    case standBy
    /// To the next step.
    case skip
    /// As on a music player: to the start of this step, or from there to the one before.
    case back
    /// Starts a lap, and stays in the step.
    case lap
    /// Takes back the latest skip, step back or added minute, if it was just now.
    case undo
    /// Adds a minute to a step; nil means the present one.
    case extend(step: Int?)
    /// Raises or lowers every power target.
    case scale(byPercent: Int)
    case mode(TrainerMode)
    /// Notches of resistance or slope, whichever is in force; on a road, gears.
    case adjust(by: Int)
    case steer(CityRide.Steering)
    /// What to do at the end of a route.
    case atFinishLine(Lap.Choice)
    /// Nil leaves the choice to paincave again.
    case prefer(Metric, source: SourceID?)
    case finish

    /// It makes the ride harder or easier, which it cannot do while an app steers.
    public var changesLoad: Bool {
        switch self {
        case .scale, .mode, .adjust: true
        default: false
        }
    }
}
