import Physiology
import Routes
import Sensors

/// The rider's set-up, as far as it shapes readings.
public struct Kit: Equatable, Sendable {
    /// For a rider who has chosen none.
    public static let usualDifficultyPercent = 50

    public var equipment: Equipment
    /// Gives a power for a speed sensor's readings. With nil there is no estimate.
    public var curve: TrainerCurve?
    /// The power meter reports one leg's power as it is. Most double it themselves.
    public var doublesMeter: Bool?
    /// How much of a road's grade the trainer is given. The speed always follows the whole grade.
    public var difficultyPercent: Int?
    /// Nil where the rider has given none.
    public var thresholdHeartRate: Int?
    public var maximumHeartRate: Int?

    public init(equipment: Equipment = Equipment(), curve: TrainerCurve? = nil) {
        self.equipment = equipment
        self.curve = curve
    }

    public var heartRates: ReferenceHeartRates {
        ReferenceHeartRates(threshold: thresholdHeartRate, maximum: maximumHeartRate)
    }

    var physics: RoadPhysics {
        RoadPhysics(kilograms: equipment.riderKilograms + equipment.bikeKilograms)
    }
}
