import ByteCoding
import Quantities
import Sensors

extension Bench {
    /// A scripted device.
    struct Device {
        var characteristics: Set<GATTID>
        /// What a read gives, in hex.
        var constants: [GATTID: String] = [:]
        /// Sent every half second.
        var packets: [GATTID: [UInt8]] = [:]
        /// False for a write that fails on the air.
        var takesWrite: ([UInt8]) -> Bool = { _ in true }
        /// Nil for a write that gets no answer.
        var answer: ([UInt8]) -> [UInt8]? = { _ in nil }
        var secondsToAnswer = 0.1
        /// Where that is not the characteristic written to.
        var answersOn: GATTID?

        /// A trainer that takes every command.
        static func ftms(watts: Int = 150, rpm: Int = 90) -> Device {
            Device(
                characteristics: [
                    .bikeData, .ftmsControl, .ftmsStatus, .ftmsFeatures, .resistanceLimits, .powerLimits,
                ],
                packets: [.bikeData: Packet.bikeData(watts: watts, rpm: rpm)],
                answer: Packet.success(answering:),
                secondsToAnswer: 0.05
            )
        }

        /// It cannot be steered, and sends the same packet over and over.
        static func sensor(_ characteristic: GATTID, _ bytes: [UInt8]) -> Device {
            Device(characteristics: [characteristic], packets: [characteristic: bytes])
        }

        static func meter(watts: Int) -> Device {
            sensor(.powerData, Packet.power(watts: watts))
        }

        /// It sends only what the test makes it send.
        static func quiet(_ characteristic: GATTID) -> Device {
            Device(characteristics: [characteristic])
        }

        /// At 150 W and 90 rpm. Asked how the last command went, it says that 200 W was taken.
        static var tacx: Device {
            let requestPage: UInt8 = 70
            let commandStatusPage: UInt8 = 71
            return Device(
                characteristics: [.tacxData, .tacxControl],
                packets: [.tacxData: Packet.fec(page: "19015a0000960030")],
                answer: { frame in
                    guard frame[4] == requestPage, frame[10] == commandStatusPage else { return nil }
                    return Packet.fec(page: "47310500ffff2003")
                },
                answersOn: .tacxData
            )
        }

        /// From before FTMS, at 150 W.
        static var kickr: Device {
            Device(
                characteristics: [.powerData, .kickrControl],
                packets: [.powerData: Packet.power(watts: 150)],
                answer: { command in [1, command[0], 1, 0] }
            )
        }
    }

    /// Of the FTMS Control Point.
    enum Opcode {
        static let requestControl: UInt8 = 0x00
        static let setResistance: UInt8 = 0x04
        static let setPower: UInt8 = 0x05
        static let start: UInt8 = 0x07
        static let simulate: UInt8 = 0x11
        static let spinDown: UInt8 = 0x13
        static let response: UInt8 = 0x80
    }

    /// What devices send, built here and not by the code under test.
    enum Packet {
        static func hex(_ text: String) -> [UInt8] {
            [UInt8](hex: text) ?? []
        }

        /// The bike goes at 30 km/h whenever its pedals turn.
        static func bikeData(watts: Int, rpm: Int) -> [UInt8] {
            let hasCadenceAndPower = 0x44
            let hundredthsOfKilometresPerHour = rpm == 0 ? 0 : 3000
            return words(hasCadenceAndPower, hundredthsOfKilometresPerHour, rpm * 2, watts)
        }

        static func power(watts: Int) -> [UInt8] {
            words(0, watts)
        }

        static func heartRate(bpm: UInt8) -> [UInt8] {
            [0, bpm]
        }

        /// From a speed and cadence sensor, whose clock has 1024 ticks to a second.
        static func cranks(turns: Int, ticks: Int) -> [UInt8] {
            [2] + words(turns, ticks)
        }

        /// The flags are those of a speed and cadence sensor, unless given.
        static func wheel(turns: Int, ticks: Int, after flags: [UInt8] = [1]) -> [UInt8] {
            flags + words(turns, turns >> 16, ticks)
        }

        /// An ANT frame around the page's eight bytes.
        static func fec(page: String) -> [UInt8] {
            let frame = hex("a4094e05" + page)
            let checksum: UInt8 = frame.reduce(0, ^)
            return frame + [checksum]
        }

        static func success(answering command: [UInt8]) -> [UInt8] {
            [Opcode.response, command[0], 1]
        }

        static func invalidParameter(answering command: [UInt8]) -> [UInt8] {
            [Opcode.response, command[0], 3]
        }

        private static func words(_ values: Int...) -> [UInt8] {
            values.flatMap { [UInt8(truncatingIfNeeded: $0), UInt8(truncatingIfNeeded: $0 >> 8)] }
        }
    }

    /// What an FTMS trainer is sent, in hex.
    enum Sent {
        static let requestControl = "00"
        static let start = "07"
        static let hold200Watts = "05c800"
        /// A fifth of the usual range, in two bytes.
        static let usualResistance = "043200"
        /// This is how a trainer is let go.
        static let flatRoad = "11000000002833"
    }
}

extension GATTID {
    static let bikeData: GATTID = "2AD2"
    static let ftmsControl: GATTID = "2AD9"
    static let ftmsStatus: GATTID = "2ADA"
    static let ftmsFeatures: GATTID = "2ACC"
    static let resistanceLimits: GATTID = "2AD6"
    static let powerLimits: GATTID = "2AD8"
    static let powerData: GATTID = "2A63"
    static let wheelAndCrankData: GATTID = "2A5B"
    static let heartData: GATTID = "2A37"
    static let tacxData: GATTID = "6E40FEC2"
    static let tacxControl: GATTID = "6E40FEC3"
    static let kickrControl: GATTID = "A026E005"
}
