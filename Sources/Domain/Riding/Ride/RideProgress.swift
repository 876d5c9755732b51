import Activities
import Quantities
import Routes
import Workouts

/// The part of a ride that changes as it goes, and is saved each second. Times count from when it was set up.
public struct RideProgress: Equatable, Sendable {
    public internal(set) var position: Position
    /// What the rider has scaled the workout's targets to.
    public internal(set) var scalePercent = 100
    public internal(set) var trainer = TrainerSetting()
    /// When the timer first ran; nil until then.
    public internal(set) var beganAtMilliseconds: Int?
    /// The time of the latest tick.
    public internal(set) var clockMilliseconds = 0
    /// Nil in a ride that goes nowhere.
    public internal(set) var journey: Journey?
    var hasEstimatedPower = false
    var lap = 0
    var centimetres: Int?
    /// Thousandths of a kilocalorie.
    var calories: Int?
    /// Of a Concept2 machine, as it was last measured.
    var dragFactor: Int?

    /// Whether a ride to `plan` can go on from here. The two are stored apart, so ask before restoring a ride.
    public func fits(_ plan: RidePlan) -> Bool {
        guard position.index <= Timeline(plan.workout).entries.count else { return false }
        guard let course = plan.course else { return journey == nil }
        return journey?.fits(course) ?? false
    }

    /// Adds a second to the totals. The place in the workout moves on apart from this.
    mutating func add(_ second: MeasuredSecond, riddenTo plan: RidePlan) {
        if let course = plan.course {
            let watts = second.values[.power]?.rounded() ?? 0
            journey?.rideOneSecond(on: course, watts: watts, physics: plan.kit.physics, outing: plan.outing)
            centimetres = journey.map { Int(rounding: $0.metres * 100) }
        } else if let metres = second.metres {
            centimetres = (centimetres ?? 0) + Int(rounding: metres * 100)
        }
        if let kilocalories = second.kilocalories {
            calories = (calories ?? 0) + Int(rounding: kilocalories * 1000)
        }
        dragFactor = second.dragFactor ?? dragFactor
        if second.isPowerEstimated {
            hasEstimatedPower = true
        }
    }

    func total(in unit: Goal.Unit) -> Double {
        switch unit {
        case .metres: Channel.centimetres.measurement(fromStored: centimetres ?? 0)
        case .kilocalories: Channel.calories.measurement(fromStored: calories ?? 0)
        }
    }

    /// Another step is another lap.
    mutating func move(to newPosition: Position) {
        if newPosition.index != position.index {
            lap += 1
        }
        position = newPosition
    }
}
