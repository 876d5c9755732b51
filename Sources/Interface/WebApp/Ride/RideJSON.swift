import Activities
import Cityscape
import LiveRide
import People
import Quantities
import Riding
import Routes
import Sensors
import TextFormats

/// The moment as `/api/ride` gives it: numbers for programs, and words and flags for the ride screen.
struct RideJSON {
    private let hub: HubSnapshot
    private let scenery: (any Scenery)?
    private var ride: RideSnapshot { hub.ride }
    private var units: UnitSystem { hub.person.units }

    init(_ hub: HubSnapshot, scenery: (any Scenery)?) {
        self.hub = hub
        self.scenery = scenery
    }

    var json: JSON {
        let forScreens: JSON = [
            "road": ride.road.map { RoadJSON(road: $0, fellowRiders: hub.fellowRiders, scenery: scenery).json },
            "display": texts,
            "flags": flags,
        ]
        return measurements.merging(progress).merging(forScreens)
    }

    private var measurements: JSON {
        [
            "kind": "ride",
            "state": ride.state.rawValue,
            "elapsed_s": ride.elapsedSeconds,
            "power_w": ride.values[.power]?.rounded(),
            "power_3s_w": ride.smoothedPower?.rounded(),
            "target_w": ride.target?.value,
            "target_bpm": ride.step?.heartRate?.rounded(),
            "cadence_rpm": ride.values[.cadence]?.rounded(places: 1),
            "heart_rate_bpm": ride.values[.heartRate],
            "speed_m_per_s": ride.values[.speed]?.rounded(places: 2),
            "pace_s": ride.pace?.seconds.rounded(places: 1),
            "drag_factor": ride.dragFactor,
            "distance_m": ride.metres,
            "energy_kcal": ride.kilocalories?.rounded(places: 1),
            "left_s": ride.secondsLeft,
        ]
    }

    private var progress: JSON {
        let warnings = hub.storageProblem.map { [$0.message] } ?? []
        return [
            "id": hub.ticket?.id,
            "title": ride.title,
            "origin": hub.ticket?.origin.rawValue,
            "person": hub.person.name,
            "rider": hub.person.id.rawValue,
            "ride_count": hub.rideCount,
            "sport": ride.sport.rawValue,
            "machine": hub.machine?.own?.name,
            "monitor_program": hub.machine?.programming?.rawValue,
            "pause_reason": ride.pauseReason?.rawValue,
            "step_index": ride.step?.index,
            "step_count": ride.stepCount,
            "step_left_s": ride.step?.seconds,
            "step_left_m": ride.step?.goal.flatMap { $0.unit == .metres ? $0.amount.rounded(.up) : nil },
            "step_left_kcal": ride.step?.goal.flatMap { $0.unit == .kilocalories ? $0.amount.rounded(.up) : nil },
            "scale_pct": ride.scalePercent,
            "mode": ride.setting.mode.rawValue,
            "suggested_cadence_rpm": ride.suggestedCadence,
            "control": ride.trainer?.state.rawValue,
            "steering": hub.steering.key,
            "last_activity_id": hub.lastRide?.id,
            "warnings": warnings,
        ]
    }

    /// Each goes into the elements whose `data-show` names it.
    private var texts: JSON {
        let display = RideDisplay(hub)
        let road = display.road
        return [
            "grade": road?.grade,
            "place": road?.place,
            "progress": road?.progress,
            "contest": road?.contest,
            "company": road?.company,
            "star": road?.star,
            "gear": display.gear,
            "speed": display.speed,
            "speed_unit": units.speedUnit,
            "title": ride.title,
            "power": display.power,
            "target": display.target,
            "pace": display.pace,
            "pace_label": display.paceLabel,
            "target_label": display.targetLabel,
            "target_pace": display.targetPace,
            "aside": display.aside,
            "cadence": display.cadence,
            "heart_rate": display.heartRate,
            "distance": display.distance,
            "distance_unit": display.distanceUnit,
            "energy": display.energy,
            "elapsed": display.elapsed,
            "left": display.timeLeft,
            "countdown": display.countdown,
            "step": display.step,
            "next": display.next,
            "advice": display.advice,
            "cue": display.cue,
            "status": display.status,
            "marks": display.marks,
            "scale": display.scale,
            "trainer": display.trainer,
            "power_label": display.powerLabel,
            "effort": display.effort,
            "guide": display.guide,
            "lap_power": display.lapPower,
            "mean_power": display.meanPower,
            "heart_rate_zone": display.heartRateZone,
            "watts_per_kg": display.wattsPerKilogram,
            "w_prime": display.wPrime,
            "spoken": display.spoken,
            "filler": display.filler,
            "undo": display.undo,
        ]
    }

    /// Each becomes a class of the ride screen.
    private var flags: [String] {
        let abilities = ride.trainer?.abilities
        let city = ride.road?.journey.city
        let conditions: KeyValuePairs<String, Bool> = [
            "alarm": hub.storageProblem != nil,
            "app-has-leave": ride.isSteeredByApp,
            "app-may-steer": !ride.isSteeredByApp && hub.ownClients.contains { $0.role == .wantsToSteer },
            "autopilot": city?.isOnAutopilot == true,
            "broadcasts": !hub.broadcasts.isEmpty,
            "can-undo": ride.canUndo,
            "has-company": hub.rideCount > 1,
            "has-erg": abilities?.powerRange != nil,
            "has-guide": ride.suggestedCadence != nil,
            "has-machines": hub.machine.map { $0.machineCount > ($0.own == nil ? 0 : 1) } ?? false,
            "has-resistance": abilities?.hasResistance == true,
            "has-slope": abilities?.hasGrade == true,
            "has-steps": ride.stepCount > 0,
            "has-target": ride.stepCount > 0 || ride.target != nil,
            "has-trainer": ride.trainer != nil,
            "holding-power": ride.setting.mode == .erg && ride.target != nil,
            "in-city": city != nil,
            "must-pick": hub.machine?.search == .mustPick || hub.machine?.search == .allTaken,
            "needs-device": hub.devices.isEmpty && hub.ticket?.origin == .live,
        ]
        var flags = conditions.filter(\.value).map(\.key)
        flags.append(ride.state.rawValue)
        flags.append("mode-\(ride.setting.mode.rawValue)")
        if let effort = ride.effort {
            flags.append("effort-\(effort.rawValue)")
        }
        if let prompt = RideStatus(hub).prompt {
            flags += ["has-prompt", prompt.kind.rawValue]
        }
        return flags.sorted()
    }
}

extension AppSteering.State {
    fileprivate var key: String {
        switch self {
        case .own: "paincave"
        case .asked: "asked"
        case .steered: "app"
        case .abandoned: "abandoned"
        }
    }
}
