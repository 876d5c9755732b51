import Quantities
import TestSupport

@testable import Sensors

/// A command as `packets.json` describes it.
struct SharedCommand {
    let description: Loose
    /// Only its length tells the two forms of FTMS's resistance command apart.
    let length: Int

    /// What we would send for it.
    func bytes(for characteristic: GATTID) -> [UInt8]? {
        switch characteristic {
        case .fitnessMachineControlPoint: ftms?.bytes
        case .fecToTrainer: fec?.bytes
        case .wahooControl: wahoo?.bytes
        default: nil
        }
    }

    private var ftms: FTMSCommand? {
        switch description["command"].text {
        case "request_control": .requestControl
        case "start": .start
        case "spin_down_start": .startSpinDown
        case "target_power": .power(Watts(rounding: number("power_w")))
        case "target_resistance": .resistance(tenths: Int(number("level") * 10), isWide: length == 3)
        case "simulation": .simulation(simulation)
        default: nil
        }
    }

    private var fec: FECCommand? {
        switch description["page"].whole {
        case 48: .resistance(percent: number("resistance_percent"))
        case 49: .power(Watts(rounding: number("target_power_w")))
        case 50: .stillAir
        case 51: .track(gradePercent: number("grade_percent"), rollingResistance: number("crr"))
        case 55: .userConfiguration(userConfiguration)
        case 70: request
        default: nil
        }
    }

    private var wahoo: WahooCommand? {
        switch description["command"].text {
        case "unlock": .unlock
        case "erg": .power(Watts(rounding: number("power_w")))
        case "sim_mode": .enterSimulation(totalKilograms: number("mass_kg"))
        case "grade": .grade(percent: number("grade_percent"))
        case "wheel_circumference": .wheelCircumference(metres: number("circumference_m"))
        default: nil
        }
    }

    private var simulation: FTMSSimulation {
        FTMSSimulation(
            windMetresPerSecond: number("wind_m_per_s"),
            gradePercent: number("grade_percent"),
            rollingResistance: number("crr"),
            windKilogramsPerMetre: number("cw_kg_per_m")
        )
    }

    private var userConfiguration: FECCommand.UserConfiguration {
        FECCommand.UserConfiguration(
            riderKilograms: number("rider_mass_kg"),
            bikeKilograms: number("bike_mass_kg"),
            wheelDiameterMetres: number("wheel_diameter_m")
        )
    }

    private var request: FECCommand? {
        guard let page = FECPageNumber(rawValue: UInt8(rounding: number("requested_page"))) else { return nil }
        return .request(page, times: UInt8(rounding: number("repeat_count")))
    }

    private func number(_ key: String) -> Double {
        description[key].number ?? 0
    }
}
