import ByteCoding
import Quantities

/// The pages that are sent to a trainer.
enum FECCommand: Equatable {
    case resistance(percent: Double)
    case power(Watts)
    case stillAir
    case track(gradePercent: Double, rollingResistance: Double)
    case userConfiguration(UserConfiguration)
    /// Asks for a page to be sent so many times.
    case request(FECPageNumber, times: UInt8)

    struct UserConfiguration: Equatable {
        let riderKilograms: Double
        let bikeKilograms: Double
        let wheelDiameterMetres: Double
    }

    private static let reserved: UInt8 = 0xFF
    private static let stepsPerResistancePercent = 2.0
    private static let stepsPerWatt = 4
    private static let windResistanceScale = 100.0
    /// Head wind is sent in km/h plus 127.
    private static let noHeadWind: UInt8 = 127
    private static let noDrafting: UInt8 = 100
    private static let gradeOffsetPercent = 200.0
    private static let stepsPerGradePercent = 100.0
    private static let rollingResistanceStep = 0.00005
    private static let stepsPerRiderKilogram = 100.0
    private static let bikeKilogramsStep = 0.05
    private static let mostBikeSteps: UInt16 = 1000
    private static let noExtraWheelMillimetres: UInt16 = 0xF
    private static let noGearRatio: UInt8 = 0
    private static let requestDataPage: UInt8 = 1

    /// The whole frame.
    var bytes: [UInt8] {
        // A page's fields stand at its end, and reserved bytes fill what is left after its number.
        let fields = fields
        let padding = [UInt8](repeating: Self.reserved, count: FECFrame.pageSize - 1 - fields.count)
        let page = [number.rawValue] + padding + fields
        return FECFrame(sending: page).bytes
    }

    private var number: FECPageNumber {
        switch self {
        case .resistance: .basicResistance
        case .power: .targetPower
        case .stillAir: .wind
        case .track: .track
        case .userConfiguration: .userConfiguration
        case .request: .request
        }
    }

    private var fields: [UInt8] {
        switch self {
        case .resistance(let percent):
            return [UInt8(rounding: percent * Self.stepsPerResistancePercent)]
        case .power(let watts):
            return UInt16(clamping: watts.value * Self.stepsPerWatt).littleEndianBytes
        case .stillAir:
            let windResistance = UInt8(rounding: Road.windKilogramsPerMetre * Self.windResistanceScale)
            return [windResistance, Self.noHeadWind, Self.noDrafting]
        case .track(let gradePercent, let rollingResistance):
            let grade = UInt16(rounding: (gradePercent + Self.gradeOffsetPercent) * Self.stepsPerGradePercent)
            let rolling = UInt8(rounding: rollingResistance / Self.rollingResistanceStep)
            return grade.littleEndianBytes + [rolling]
        case .userConfiguration(let user):
            return Self.fields(of: user)
        case .request(let wanted, let times):
            return [times, wanted.rawValue, Self.requestDataPage]
        }
    }

    private static func fields(of user: UserConfiguration) -> [UInt8] {
        let riderSteps = UInt16(rounding: user.riderKilograms * stepsPerRiderKilogram)
        let bikeSteps = min(UInt16(rounding: user.bikeKilograms / bikeKilogramsStep), mostBikeSteps)
        // The bike's mass takes the top 12 bits of a word that it shares with the wheel.
        let bikeAndWheel = bikeSteps << 4 | noExtraWheelMillimetres
        let wheelCentimetres = UInt8(rounding: user.wheelDiameterMetres * 100)

        var fields = riderSteps.littleEndianBytes
        fields.append(reserved)
        fields += bikeAndWheel.littleEndianBytes
        fields += [wheelCentimetres, noGearRatio]
        return fields
    }
}
