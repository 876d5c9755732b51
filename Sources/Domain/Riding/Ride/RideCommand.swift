import Routes
import Sensors

public enum TrainerMode: String, CaseIterable, Codable, Sendable {
    case erg, resistance, slope
}

/// What a rider can ask for, from any screen or key.
public enum RideCommand: Equatable, Codable, Sendable {
    case pause
    /// Also starts a ride that is waiting for the first pedal stroke.
    case resume
    /// Leaves a paused ride to go on with the next pedal stroke.
    case standBy
    case skip, back, undo
    /// Adds a minute to a step; nil means the present one.
    case extend(step: Int?)
    case scale(byPercent: Int)
    case mode(TrainerMode)
    /// Notches of resistance or slope, whichever is in force; on a road, gears.
    case adjust(by: Int)
    case steer(CityRide.Steering)
    /// Nil leaves the choice to paincave again.
    case prefer(Metric, source: SourceID?)
    case finish
}
