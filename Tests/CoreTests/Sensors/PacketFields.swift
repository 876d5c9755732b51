import ByteCoding
import Quantities
import TestSupport

@testable import Sensors

/// A packet's fields under the names that `packets.json` gives them.
func fields(of bytes: [UInt8], from characteristic: GATTID) throws -> [String: Any?] {
    switch characteristic.short {
    case "2AD2":
        let data = try IndoorBikeData(bytes)
        return [
            "speed_m_per_s": data.metresPerSecond, "average_speed_m_per_s": data.averageMetresPerSecond,
            "cadence_rpm": data.cadence, "average_cadence_rpm": data.averageCadence, "distance_m": data.metres,
            "resistance_level": data.resistance, "power_w": data.power, "average_power_w": data.averagePower,
            "total_energy_kcal": data.kilocalories, "energy_kcal_per_h": data.kilocaloriesPerHour,
            "energy_kcal_per_min": data.kilocaloriesPerMinute, "heart_rate_bpm": data.heartRate,
            "elapsed_s": data.elapsedSeconds, "remaining_s": data.remainingSeconds, "more_data": data.hasMoreData,
            "truncated": data.isTruncated,
        ]
    case "2ACC":
        let features = try FTMSFeatures(bytes)
        return [
            "machine_bits": (0..<32).filter(features.measures.hasBit),
            "target_bits": (0..<32).filter(features.targets.hasBit),
            "cadence": features.measures.hasBit(1), "power": features.measures.hasBit(14),
            "resistance_target": features.hasResistance, "power_target": features.hasPower,
            "simulation": features.hasSimulation, "spin_down": features.hasSpinDown,
        ]
    case "2AD8", "2AD6":
        let range = try FTMSRange(bytes)
        return [
            "min_power_w": range.minimum, "max_power_w": range.maximum, "step_w": range.step,
            "min_level": Double(range.minimum) / 10, "max_level": Double(range.maximum) / 10,
            "step_level": Double(range.step) / 10,
        ]
    case "2AD9":
        let response = FTMSResponse(bytes)
        return [
            "request_opcode": response.map { Int($0.opcode) }, "target_speed_low_m_per_s": response?.lowSpeed,
            "target_speed_high_m_per_s": response?.highSpeed,
            "result": response.flatMap {
                [.success: "success", .controlNotPermitted: "control_not_permitted"][$0.result]
            },
        ]
    case "2ADA":
        guard case .simulationChanged(let road) = try FTMSStatus(bytes) else {
            return try ["status": "\(FTMSStatus(bytes))".replacing("Lost", with: "_lost")]
        }
        return [
            "status": "simulation_changed", "wind_m_per_s": road.windMetresPerSecond,
            "grade_percent": road.gradePercent,
            "crr": road.rollingResistance, "cw_kg_per_m": road.windKilogramsPerMetre,
        ]
    case "2AD3": return ["training_status": ftmsTrainingStatus(in: bytes)]
    case "2A19": return ["battery_percent": BatteryLevel.percent(in: bytes)]
    case "2A37":
        let heart = try HeartRateMeasurement(bytes)
        return [
            "heart_rate_bpm": heart.beatsPerMinute,
            "contact": heart.hasContact.map { $0 ? "yes" : "no" } ?? "unsupported",
            "energy_kj": heart.kilojoules, "rr_s": heart.beatIntervalSeconds,
        ]
    case "2A5B":
        let turns = try SpeedCadenceMeasurement(bytes)
        return fields(wheel: turns.wheel, crank: turns.crank)
    case "2A63": return try fields(of: CyclingPowerMeasurement(bytes))
    case "6E40FEC2":
        guard let frame = FECFrame(bytes) else { return ["checksum_ok": false] }
        return fields(of: FECPage(frame)).merging([
            "checksum_ok": true, "channel": Int(frame.channel), "page": Int(frame.page[0]),
        ]) { $1 }
    case "A026E005":
        let answer = try WahooResponse(bytes)
        return [
            "status": answer.status, "request_opcode": answer.opcode, "power_w": answer.watts,
            "grade_percent": answer.gradePercent,
        ]
    default:
        return try fields(of: PM5Packet(bytes, from: characteristic)).merging(["multiplexed_id": Int(bytes[0])]) { $1 }
    }
}

private func fields(wheel: Revolutions?, crank: Revolutions?) -> [String: Any?] {
    [
        "wheel_revs": wheel?.count, "wheel_event_ticks": wheel?.eventTicks, "crank_revs": crank?.count,
        "crank_event_ticks": crank?.eventTicks,
    ]
}

private func fields(of meter: CyclingPowerMeasurement) -> [String: Any?] {
    fields(wheel: meter.wheel, crank: meter.crank).merging([
        "power_w": meter.watts, "balance_percent": meter.balancePercent,
        "accumulated_torque_nm": meter.accumulatedNewtonMetres,
        "max_force_n": meter.newtons?.maximum, "min_force_n": meter.newtons?.minimum,
        "max_torque_nm": meter.newtonMetres?.maximum,
        "min_torque_nm": meter.newtonMetres?.minimum, "max_angle_deg": meter.degrees?.ofMaximum,
        "min_angle_deg": meter.degrees?.ofMinimum,
        "top_dead_spot_deg": meter.topDeadSpot, "bottom_dead_spot_deg": meter.bottomDeadSpot,
        "energy_kj": meter.kilojoules,
    ]) { $1 }
}

private func fields(of page: FECPage?) -> [String: Any?] {
    let states = [2: "ready", 3: "in_use"]
    return switch page {
    case .general(let page):
        [
            "equipment_type": page.equipmentType, "elapsed_s": page.elapsedSeconds, "distance_m": page.metres,
            "speed_m_per_s": page.metresPerSecond, "heart_rate_bpm": page.heartRate, "state": states[page.state],
        ]
    case .trainer(let page):
        [
            "event_count": page.eventCount, "cadence_rpm": page.cadence, "accumulated_power_w": page.accumulatedPower,
            "power_w": page.power, "needs_power_calibration": page.needsZeroOffset,
            "needs_spin_down": page.needsSpinDown,
            "needs_user_config": page.needsRiderWeight, "target_power_limit": page.targetLimit,
            "state": states[page.state],
        ]
    case .product(let main, let supplemental, let serial):
        ["software_main": main, "software_supplemental": supplemental, "serial_number": serial]
    case .settings(let cycle, let incline, let resistance):
        ["cycle_length_m": cycle, "incline_percent": incline, "resistance_percent": resistance]
    case .capabilities(let newtons, let resistance, let power, let simulation):
        ["max_resistance_n": newtons, "basic_resistance": resistance, "target_power": power, "simulation": simulation]
    case .commandStatus(let page, let sequence, let status, let watts):
        [
            "last_command_page": page, "sequence": sequence, "status": status == 0 ? "pass" : "fail",
            "target_power_w": watts,
        ]
    case .calibration(let succeeded, let celsius, let seconds):
        ["spin_down_ok": succeeded, "temperature_c": celsius, "spin_down_time_s": seconds]
    case .stationaryBike, nil: [:]
    }
}

private func fields(of packet: PM5Packet?) -> [String: Any?] {
    switch packet {
    case .general(let status):
        [
            "elapsed_s": status.elapsedSeconds, "distance_m": status.metres, "workout_type": status.workoutType,
            "interval_type": status.intervalType, "workout_state": status.workoutState,
            "rowing_state": status.rowingState,
            "stroke_state": status.strokeState, "total_work_distance_m": status.totalWorkMetres,
            "drag_factor": status.dragFactor,
            "workout_duration_raw": status.workoutLength, "workout_duration_type": status.workoutLengthKind,
        ]
    case .additional(let status):
        [
            "elapsed_s": status.elapsedSeconds, "speed_m_per_s": status.metresPerSecond,
            "stroke_rate_per_min": status.strokeRate,
            "heart_rate_bpm": status.heartRate, "pace_s_per_500m": status.paceSeconds,
            "average_pace_s_per_500m": status.averagePaceSeconds,
            "rest_distance_m": status.restMetres, "rest_time_s": status.restSeconds,
            "average_power_w": status.averagePower,
            "machine_type": status.machineType,
        ]
    case .split(let status):
        [
            "elapsed_s": status.elapsedSeconds, "interval_count": status.intervalCount,
            "average_power_w": status.averagePower,
            "total_energy_kcal": status.kilocalories, "split_average_pace_s_per_500m": status.splitPaceSeconds,
            "split_average_power_w": status.splitPower, "last_split_time_s": status.lastSplitSeconds,
            "last_split_distance_m": status.lastSplitMetres,
        ]
    case .stroke(let stroke):
        [
            "elapsed_s": stroke.elapsedSeconds, "distance_m": stroke.metres, "drive_length_m": stroke.driveMetres,
            "drive_time_s": stroke.driveSeconds, "recovery_time_s": stroke.recoverySeconds,
            "stroke_distance_m": stroke.strokeMetres,
            "peak_force_lbf": stroke.peakPoundsForce, "average_force_lbf": stroke.averagePoundsForce,
            "work_per_stroke_j": stroke.joules, "stroke_count": stroke.count,
        ]
    case .power(let stroke):
        [
            "elapsed_s": stroke.elapsedSeconds, "power_w": stroke.watts,
            "burn_rate_kcal_per_h": stroke.kilocaloriesPerHour,
            "stroke_count": stroke.count, "projected_time_s": stroke.projectedSeconds,
            "projected_distance_m": stroke.projectedMetres,
            "work_per_stroke_j": stroke.joules,
        ]
    case .summary(let summary):
        [
            "log_date": Day(year: summary.year, month: summary.month, day: summary.day)?.iso,
            "log_time": "\(summary.hour):\(summary.minute)",
            "elapsed_s": summary.elapsedSeconds, "distance_m": summary.metres,
            "average_stroke_rate_per_min": summary.averageStrokeRate,
            "average_heart_rate_bpm": summary.averageHeartRate, "workout_type": summary.workoutType,
            "average_pace_s_per_500m": summary.averagePaceSeconds,
        ]
    case .statusPeriod(let seconds): ["status_period_s": seconds]
    case .firmware(let text): ["text": text]
    case nil: [:]
    }
}

/// The bytes that we would send for a command that `packets.json` describes.
func bytes(for wanted: Loose, to characteristic: GATTID, length: Int) -> [UInt8]? {
    func number(_ key: String) -> Double { wanted[key].number ?? 0 }
    let watts = Watts(rounding: number("power_w") + number("target_power_w"))
    let road = FTMSSimulation(
        windMetresPerSecond: number("wind_m_per_s"), gradePercent: number("grade_percent"),
        rollingResistance: number("crr"),
        windKilogramsPerMetre: number("cw_kg_per_m"))
    let ftms: [String: FTMSCommand] = [
        "request_control": .requestControl, "start": .start, "pause": .pause, "spin_down_start": .startSpinDown,
        "target_power": .power(watts), "simulation": .simulation(road),
        "target_resistance": .resistance(tenths: Int(number("level") * 10), isWide: length == 3),
    ]
    let wahoo: [String: WahooCommand] = [
        "unlock": .unlock, "erg": .power(watts), "sim_mode": .enterSimulation(totalKilograms: number("mass_kg")),
        "grade": .grade(percent: number("grade_percent")),
        "wheel_circumference": .wheel(metres: number("circumference_m")),
    ]
    let fec: [Int: FECCommand] = [
        1: .spinDown, 48: .resistance(percent: number("resistance_percent")), 49: .power(watts), 50: .stillAir,
        51: .track(gradePercent: number("grade_percent"), rollingResistance: number("crr")),
        55: .rider(
            kilograms: number("rider_mass_kg"), bikeKilograms: number("bike_mass_kg"),
            wheelDiameterMetres: number("wheel_diameter_m")),
        70: .request(page: UInt8(number("requested_page")), times: UInt8(number("repeat_count"))),
    ]
    let name = wanted["command"].text ?? ""
    return characteristic == .wahooControl ? wahoo[name]?.bytes : ftms[name]?.bytes ?? fec[Int(number("page"))]?.bytes
}
