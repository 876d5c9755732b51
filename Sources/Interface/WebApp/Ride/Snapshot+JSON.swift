import LiveRide
import Quantities
import Riding
import Sensors
import TextFormats
import Workouts

extension HubSnapshot {
    func json(on sceneryCache: SceneryCache) -> JSON {
        let display = RideDisplay(self)
        let numbers: JSON = [
            "kind": "ride", "state": ride.state.rawValue, "elapsed_s": ride.elapsedSeconds,
            "power_w": ride.values[.power]?.rounded(), "power_3s_w": ride.smoothedPower?.rounded(),
            "target_w": ride.target?.value, "cadence_rpm": ride.values[.cadence]?.rounded(places: 1),
            "heart_rate_bpm": ride.values[.heartRate], "speed_m_per_s": ride.values[.speed]?.rounded(places: 2),
            "distance_m": ride.metres, "energy_kcal": ride.kilocalories?.rounded(places: 1), "left_s": ride.secondsLeft,
        ]
        let place: JSON = [
            "id": ticket?.id, "title": ride.title, "origin": ticket?.origin.rawValue, "person": personName,
            "pause_reason": ride.pauseReason?.rawValue, "step_index": ride.step?.index, "step_count": ride.stepCount,
            "step_left_s": ride.step?.seconds, "scale_pct": ride.scalePercent, "mode": ride.setting.mode.rawValue,
            "suggested_cadence_rpm": ride.suggestedCadence, "control": ride.trainer?.state.rawValue,
            "last_activity_id": lastRide?.id, "warnings": [storageProblem].compactMap(\.self),
        ]
        return numbers.merging(place).merging([
            "road": ride.road.map { RoadDisplay($0, units: units).json(in: sceneryCache.scenery(ofRide: ticket?.id)) },
            "display": display.texts, "flags": display.flags,
        ])
    }
}
