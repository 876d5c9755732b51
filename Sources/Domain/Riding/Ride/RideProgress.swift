import Routes

/// The part of a ride that changes as it goes, and is saved each second. Times count from when it was set up.
public struct RideProgress: Equatable, Codable, Sendable {
    public internal(set) var position: Position
    public internal(set) var scalePercent = 100
    public internal(set) var trainer = TrainerSetting()
    public internal(set) var beganAtMilliseconds: Int?
    public internal(set) var clockMilliseconds = 0
    public internal(set) var journey: Journey?
    var hasEstimatedPower = false
    var lap = 0
    var centimetres: Int?
    var calories: Int?
}
