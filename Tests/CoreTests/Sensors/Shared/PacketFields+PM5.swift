import Testing

@testable import Sensors

extension PacketFields {
    mutating func readPM5(_ bytes: [UInt8], from characteristic: GATTID) throws {
        let packet = try #require(try PM5Packet(bytes, from: characteristic))
        switch packet {
        case .generalStatus(let status): read(status)
        case .additionalStatus(let status): read(status)
        case .splitStatus(let status): read(status)
        case .stroke(let stroke): read(stroke)
        case .strokePower(let stroke): read(stroke)
        }
        // The id has done its work if the right fields were found.
        passedOver = ["multiplexed_id"]
    }

    private mutating func read(_ status: PM5GeneralStatus) {
        add([
            "elapsed_s": status.elapsedSeconds,
            "distance_m": status.metres,
            "workout_type": status.workoutType,
            "interval_type": status.intervalType,
            "workout_state": status.workoutState,
            "rowing_state": status.rowingState,
            "stroke_state": status.strokeState,
            "total_work_distance_m": status.totalWorkMetres,
            "workout_duration_raw": status.workoutLength,
            "workout_duration_type": status.workoutLengthKind,
            "drag_factor": status.dragFactor,
        ])
    }

    private mutating func read(_ status: PM5AdditionalStatus) {
        add([
            "elapsed_s": status.elapsedSeconds,
            "speed_m_per_s": status.metresPerSecond,
            "stroke_rate_per_min": status.strokeRate,
            "heart_rate_bpm": status.heartRate,
            "pace_s_per_500m": status.paceSeconds,
            "average_pace_s_per_500m": status.averagePaceSeconds,
            "rest_distance_m": status.restMetres,
            "rest_time_s": status.restSeconds,
            "average_power_w": status.averagePower,
            "machine_type": status.machineType,
        ])
    }

    private mutating func read(_ status: PM5SplitStatus) {
        add([
            "elapsed_s": status.elapsedSeconds,
            "interval_count": status.intervalCount,
            "average_power_w": status.averagePower,
            "total_energy_kcal": status.kilocalories,
            "split_average_pace_s_per_500m": status.splitPaceSeconds,
            "split_average_power_w": status.splitPower,
            "last_split_time_s": status.lastSplitSeconds,
            "last_split_distance_m": status.lastSplitMetres,
        ])
    }

    private mutating func read(_ stroke: PM5Stroke) {
        add([
            "elapsed_s": stroke.elapsedSeconds,
            "distance_m": stroke.metres,
            "drive_length_m": stroke.driveMetres,
            "drive_time_s": stroke.driveSeconds,
            "recovery_time_s": stroke.recoverySeconds,
            "stroke_distance_m": stroke.strokeMetres,
            "peak_force_lbf": stroke.peakPoundsForce,
            "average_force_lbf": stroke.averagePoundsForce,
            "work_per_stroke_j": stroke.joules,
            "stroke_count": stroke.count,
        ])
    }

    private mutating func read(_ stroke: PM5StrokePower) {
        add([
            "elapsed_s": stroke.elapsedSeconds,
            "power_w": stroke.watts,
            "burn_rate_kcal_per_h": stroke.kilocaloriesPerHour,
            "stroke_count": stroke.count,
            "projected_time_s": stroke.projectedSeconds,
            "projected_distance_m": stroke.projectedMetres,
            "work_per_stroke_j": stroke.joules,
        ])
    }
}
