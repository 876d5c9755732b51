import ByteCoding
import Quantities

/// An ANT message as Tacx trainers carry it over Bluetooth: sync, length, type, channel, a page of 8 bytes, checksum.
struct FECFrame {
    let channel: UInt8
    var page: [UInt8]
    private let type: UInt8

    init(sending page: [UInt8]) { (type, channel, self.page) = (0x4F, 5, page) }

    init?(_ bytes: [UInt8]) {
        guard bytes.count >= 13, bytes.starts(with: [0xA4, 9]), bytes.prefix(13).reduce(0, ^) == 0 else { return nil }
        (type, channel, page) = (bytes[2], bytes[3], Array(bytes[4..<12]))
    }

    var bytes: [UInt8] {
        let body = [0xA4, 9, type, channel] + page
        return body + [body.reduce(0, ^)]
    }
}

/// The pages that a trainer sends.
enum FECPage {
    struct General {
        let equipmentType: Int, elapsedSeconds: Double, metres: Int, metresPerSecond: Double?, heartRate: Int?
        let state: Int
    }

    struct TrainerData {
        let eventCount: Int, cadence: Int?, accumulatedPower: Int, power: Int?
        let needsZeroOffset: Bool, needsSpinDown: Bool, needsRiderWeight: Bool
        /// A hint for the rider (too slow, too fast); never a reason to stop sending targets.
        let targetLimit: Int
        let state: Int
    }

    case calibration(spinDownSucceeded: Bool, celsius: Double?, spinDownSeconds: Double?)
    case general(General)
    case settings(cycleMetres: Double, inclinePercent: Double?, resistancePercent: Double)
    case stationaryBike(cadence: Int?, power: Int?)
    case trainer(TrainerData)
    case capabilities(maximumNewtons: Int, hasResistance: Bool, hasPower: Bool, hasSimulation: Bool)
    case commandStatus(lastPage: Int, sequence: Int, status: Int, targetPower: Double?)
    case product(mainRevision: Int, supplementalRevision: Int, serialNumber: Int)

    static let productPage: UInt8 = 81

    /// Nil for the pages that makers add.
    init?(_ frame: FECFrame) {
        let byte = frame.page.map(Int.init)
        func word(_ at: Int) -> Int { byte[at] | byte[at + 1] << 8 }
        let state = byte[7] >> 4 & 7
        switch frame.page[0] {
        case 1:
            self = .calibration(
                spinDownSucceeded: byte[1].hasBit(7), celsius: byte[3].unless(0xFF).map { Double($0) / 2 - 25 },
                spinDownSeconds: word(6).unless(0xFFFF).map { Double($0) / 1000 })
        case 16:
            self = .general(
                General(
                    equipmentType: byte[1] & 0x1F, elapsedSeconds: Double(byte[2]) / 4, metres: byte[3],
                    metresPerSecond: word(4).unless(0xFFFF).map { Double($0) / 1000 },
                    heartRate: byte[6].unless(0, 0xFF), state: state))
        case 17:
            self = .settings(
                cycleMetres: Double(byte[3]) / 100,
                inclinePercent: word(4).unless(0x7FFF).map { Double(Int16(truncatingIfNeeded: $0)) / 100 },
                resistancePercent: Double(byte[6]) / 2)
        case 21: self = .stationaryBike(cadence: byte[4].unless(0xFF), power: word(5).unless(0xFFFF))
        case 25:
            self = .trainer(
                TrainerData(
                    eventCount: byte[1], cadence: byte[2].unless(0xFF), accumulatedPower: word(3),
                    power: (word(5) & 0xFFF).unless(0xFFF), needsZeroOffset: byte[6].hasBit(4),
                    needsSpinDown: byte[6].hasBit(5), needsRiderWeight: byte[6].hasBit(6), targetLimit: byte[7] & 3,
                    state: state))
        case 54:
            self = .capabilities(
                maximumNewtons: word(5), hasResistance: byte[7].hasBit(0), hasPower: byte[7].hasBit(1),
                hasSimulation: byte[7].hasBit(2))
        case 71:
            self = .commandStatus(
                lastPage: byte[1], sequence: byte[2], status: byte[3],
                targetPower: byte[1] == 49 ? Double(word(6)) / 4 : nil)
        case Self.productPage:
            self = .product(mainRevision: byte[3], supplementalRevision: byte[2], serialNumber: word(4) | word(6) << 16)
        default: return nil
        }
    }
}

/// The pages that are sent to a trainer.
enum FECCommand: Equatable {
    case spinDown
    case resistance(percent: Double)
    case power(Watts)
    case stillAir
    case track(gradePercent: Double, rollingResistance: Double)
    case rider(kilograms: Double, bikeKilograms: Double, wheelDiameterMetres: Double)
    case request(page: UInt8, times: UInt8)

    var bytes: [UInt8] { FECFrame(sending: page).bytes }

    var page: [UInt8] {
        func page(_ number: UInt8, endingWith tail: [UInt8]) -> [UInt8] {
            [number] + Array(repeating: 0xFF, count: 7 - tail.count) + tail
        }
        switch self {
        case .spinDown: return [1, 0x80, 0, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF]
        case .resistance(let percent): return page(48, endingWith: [UInt8(rounding: percent * 2)])
        case .power(let watts): return page(49, endingWith: UInt16(clamping: watts.value * 4).littleEndianBytes)
        case .stillAir: return page(50, endingWith: [UInt8(rounding: Road.windKilogramsPerMetre * 100), 127, 100])
        case .track(let grade, let rolling):
            let slope = UInt16(rounding: (grade + 200) * 100).littleEndianBytes
            return page(51, endingWith: slope + [UInt8(rounding: rolling / 0.00005)])
        case .rider(let rider, let bike, let diameter):
            // The bike's mass takes the top 12 bits; the low 4 say "no extra millimetres of wheel".
            let bikeField = min(UInt16(rounding: bike / 0.05), 1000) << 4 | 0xF
            return [55] + UInt16(rounding: rider * 100).littleEndianBytes + [0xFF] + bikeField.littleEndianBytes
                + [UInt8(rounding: diameter * 100), 0]
        case .request(let wanted, let times): return page(70, endingWith: [times, wanted, 1])
        }
    }
}
