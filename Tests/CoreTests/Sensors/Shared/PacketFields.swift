import ByteCoding
import Testing

@testable import Sensors

/// What the drivers read from a packet, under the names that `packets.json` uses.
struct PacketFields {
    /// Nil where the packet says "no value".
    private(set) var values: [String: Any?] = [:]
    /// The fields that a packet has, and that its driver has no use for.
    var passedOver: Set<String> = []

    init() {}

    init(_ bytes: [UInt8], from characteristic: GATTID) throws {
        switch characteristic {
        case .indoorBikeData: try read(IndoorBikeData(bytes))
        case .fitnessMachineFeature: try read(FTMSTargets(features: bytes))
        case .supportedPowerRange, .supportedResistanceRange: try read(FTMSRange(bytes))
        case .fitnessMachineControlPoint: try read(#require(FTMSResponse(bytes)))
        case .fitnessMachineStatus: try read(#require(FTMSStatus(bytes)))
        case .batteryLevel: add(["battery_percent": BatteryLevel.percent(in: bytes)])
        case .heartRateMeasurement: try read(HeartRateMeasurement(bytes))
        case .speedCadenceMeasurement: try read(SpeedCadenceMeasurement(bytes))
        case .cyclingPowerMeasurement: try read(CyclingPowerMeasurement(bytes))
        case .fecFromTrainer: readFEC(bytes)
        case .wahooControl: try read(WahooResponse(bytes))
        default: try readPM5(bytes, from: characteristic)
        }
    }

    mutating func add(_ more: [String: Any?]) {
        values.merge(more) { _, new in new }
    }

    // MARK: FTMS

    private mutating func read(_ data: IndoorBikeData) {
        add([
            "speed_m_per_s": data.metresPerSecond,
            "cadence_rpm": data.cadence,
            "distance_m": data.totalMetres,
            "power_w": data.power,
            "heart_rate_bpm": data.heartRate,
        ])
        passedOver = [
            "average_speed_m_per_s", "average_cadence_rpm", "resistance_level", "average_power_w",
            "total_energy_kcal", "energy_kcal_per_h", "energy_kcal_per_min", "elapsed_s", "remaining_s",
            "more_data", "truncated",
        ]
    }

    private mutating func read(_ targets: FTMSTargets) {
        add([
            "target_bits": (0..<32).filter(targets.rawValue.hasBit),
            "resistance_target": targets.contains(.resistance),
            "power_target": targets.contains(.power),
            "simulation": targets.contains(.simulation),
            "spin_down": targets.contains(.spinDown),
        ])
        passedOver = ["machine_bits", "cadence", "power"]
    }

    private mutating func read(_ range: FTMSRange) {
        add([
            "min_power_w": range.minimum,
            "max_power_w": range.maximum,
            "step_w": range.step,
            "min_level": Double(range.minimum) / 10,
            "max_level": Double(range.maximum) / 10,
            "step_level": Double(range.step) / 10,
        ])
    }

    private mutating func read(_ response: FTMSResponse) {
        let names: [FTMSResult: String] = [.success: "success", .controlNotPermitted: "control_not_permitted"]
        add([
            "request_opcode": Int(response.requestOpcode),
            "result": names[response.result],
            "target_speed_low_m_per_s": response.spinDownMetresPerSecond,
        ])
        passedOver = ["target_speed_high_m_per_s"]
    }

    private mutating func read(_ status: FTMSStatus) {
        add(["status": status == .controlLost ? "control_lost" : "\(status)"])
    }

    // MARK: The other standard services

    private mutating func read(_ heart: HeartRateMeasurement) {
        add(["heart_rate_bpm": heart.beatsPerMinute, "rr_s": heart.beatIntervalSeconds])
        passedOver = ["contact", "energy_kj"]
    }

    private mutating func read(_ sensor: SpeedCadenceMeasurement) {
        read(wheel: sensor.wheel, crank: sensor.crank)
    }

    private mutating func read(_ meter: CyclingPowerMeasurement) {
        add(["power_w": meter.watts])
        read(wheel: meter.wheel, crank: meter.crank)
        passedOver = [
            "balance_percent", "accumulated_torque_nm", "max_force_n", "min_force_n", "max_torque_nm", "min_torque_nm",
            "max_angle_deg", "min_angle_deg", "top_dead_spot_deg", "bottom_dead_spot_deg", "energy_kj",
        ]
    }

    private mutating func read(wheel: Revolutions?, crank: Revolutions?) {
        add([
            "wheel_revs": wheel?.count,
            "wheel_event_ticks": wheel?.eventTicks,
            "crank_revs": crank?.count,
            "crank_event_ticks": crank?.eventTicks,
        ])
    }

    // MARK: Tacx and Wahoo

    private mutating func readFEC(_ bytes: [UInt8]) {
        guard let frame = FECFrame(bytes) else {
            add(["checksum_ok": false])
            return
        }
        add(["checksum_ok": true, "page": Int(frame.page[0])])
        read(FECPage(framed: bytes))
        passedOver.insert("channel")
    }

    private mutating func read(_ page: FECPage?) {
        switch page {
        case .general(let page):
            add(["speed_m_per_s": page.metresPerSecond, "heart_rate_bpm": page.heartRate])
            passedOver = ["equipment_type", "elapsed_s", "distance_m", "state"]
        case .stationaryBike(let page):
            add(["cadence_rpm": page.cadence, "power_w": page.power])
        case .trainer(let page):
            add(["cadence_rpm": page.cadence, "power_w": page.power, "needs_user_config": page.needsUserConfiguration])
            passedOver = [
                "event_count", "accumulated_power_w", "needs_power_calibration", "needs_spin_down",
                "target_power_limit", "state",
            ]
        case .capabilities(let modes):
            add([
                "basic_resistance": modes.contains(.basicResistance),
                "target_power": modes.contains(.targetPower),
                "simulation": modes.contains(.simulation),
            ])
            passedOver = ["max_resistance_n"]
        case .commandStatus(let receipt):
            add(["status": receipt.hasPassed ? "pass" : "fail"])
            passedOver = ["last_command_page", "sequence", "target_power_w"]
        case nil:
            let product: Set = ["software_main", "software_supplemental", "serial_number"]
            let settings: Set = ["cycle_length_m", "incline_percent", "resistance_percent"]
            let calibration: Set = ["spin_down_ok", "temperature_c", "spin_down_time_s"]
            passedOver = product.union(settings).union(calibration)
        }
    }

    private mutating func read(_ response: WahooResponse) {
        add(["status": response.isSuccess, "request_opcode": response.requestOpcode])
        passedOver = ["power_w", "grade_percent"]
    }
}
