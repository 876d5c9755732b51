import ByteCoding
import Quantities
import Sensors
import Testing

@Suite struct PM5ProgramFrameTests {
    private let pace = PM5Program.Target.pace(ErgPace(seconds: 129))

    private func hex(of program: PM5Program) -> [String] {
        program.frames.map(\.hex)
    }

    private func plain(_ spaced: String) -> String {
        spaced.lowercased().filter(\.isHexDigit)
    }

    @Test func endingWhatIsLoaded() {
        #expect(PM5Program.endingFrame.hex == plain("F1 76 04 13 02 01 02 60 F2"))
    }

    @Test func twoDistancesAsARealMonitorTookThem() {
        let interval = PM5Program.Interval(.metres(250), target: pace)
        let recorded = """
            F1 76 3B 18 01 00 01 01 08 17 01 01 03 05 80 00 00 00 FA 04 02 00 00 06 04 00 00 32 64 14 01 01 18 01 01
            17 01 01 03 05 80 00 00 00 FA 04 02 00 00 06 04 00 00 32 64 14 01 01 13 02 01 01 55 F2
            """
        #expect(hex(of: .intervals([interval, interval])) == [plain(recorded)])
    }

    @Test func fiveIntervalsTakeTwoFramesAsARealMonitorTookThem() {
        let program = PM5Program.intervals([
            .init(.seconds(60)),
            .init(.seconds(60), restSeconds: 30, target: pace),
            .init(.seconds(120), restSeconds: 30, target: pace),
            .init(.metres(500), restSeconds: 30, target: pace),
            .init(.seconds(60), target: pace),
        ])
        let first = """
            F1 76 6B 18 01 00 01 01 08 17 01 00 03 05 00 00 00 17 70 04 02 00 00 06 04 00 00 00 00 14 01 01 18 01 01
            17 01 00 03 05 00 00 00 17 70 04 02 00 1E 06 04 00 00 32 64 14 01 01 18 01 02 17 01 00 03 05 00 00 00 2E
            E0 04 02 00 1E 06 04 00 00 32 64 14 01 01 18 01 03 17 01 01 03 05 80 00 00 01 F4 04 02 00 1E 06 04 00 00
            32 64 14 01 01 E7 F2
            """
        let second = """
            F1 76 1E 18 01 04 17 01 00 03 05 00 00 00 17 70 04 02 00 00 06 04 00 00 32 64 14 01 01 13 02 01 01 55 F2
            """
        #expect(hex(of: program) == [plain(first), plain(second)])
    }

    @Test func justRidingAndOnePiece() {
        #expect(hex(of: .justRide) == [plain("F1 76 07 01 01 01 13 02 01 01 61 F2")])
        let piece = "F1 76 18 01 01 05 03 05 00 00 01 D4 C0 05 05 00 00 00 5D C0 14 01 01 13 02 01 01 E0 F2"
        #expect(hex(of: .piece(.seconds(1200))) == [plain(piece)])
    }

    @Test func wattsThatLookLikeAFlagAreStuffed() {
        let program = PM5Program.intervals([
            .init(.seconds(240), target: .watts(Watts(240))), .init(.seconds(120), target: .watts(Watts(120))),
        ])
        let expected = """
            F1 76 37 18 01 00 01 01 08 17 01 00 03 05 00 00 00 5D C0 04 02 00 00 15 02 00 F3 00 14 01 01
            18 01 01 17 01 00 03 05 00 00 00 2E E0 04 02 00 00 15 02 00 78 14 01 01 13 02 01 01 82 F2
            """
        #expect(hex(of: program) == [plain(expected)])
    }

    @Test func noFrameIsTooLongAfterStuffing() {
        let stuffed = PM5Program.Interval(.metres(0xF0F1), restSeconds: 0xF2, target: .pace(ErgPace(seconds: 616.83)))
        let frames = PM5Program.intervals(Array(repeating: stuffed, count: 50)).frames
        #expect(frames.map(\.count).max() ?? 0 <= 120)
        #expect(frames.count == 17)
    }
}

@Suite struct PM5MonitorTests {
    /// A link to a rower's monitor, and a clock.
    private struct Exchange {
        static let accepted = "f181760113e5f2"
        static let rejected = "f1917600e7f2"

        var link = DeviceLink(characteristics: ["CE060021", "CE060022", "CE060031", "CE060032", "CE06003D"])
        var now = Instant.zero

        /// Everything that the link asks for in that time.
        @discardableResult
        mutating func pass(_ seconds: Double = 0.1) -> [GATTOperation] {
            now = now.adding(seconds: seconds)
            var operations: [GATTOperation] = []
            while let operation = link.nextOperation(toward: .released, for: Equipment(), at: now) {
                operations.append(operation)
                link.completed(operation, succeeded: true, at: now)
            }
            return operations
        }

        mutating func written(after seconds: Double = 0.1) -> [UInt8] {
            pass(seconds).flatMap { operation -> [UInt8] in
                guard case .write(_, let bytes) = operation else { return [] }
                #expect(bytes.count <= 20)
                return bytes
            }
        }

        mutating func say(_ characteristic: GATTID, _ hex: String) {
            _ = link.receive([UInt8](hex: hex) ?? [], from: characteristic, for: Equipment(), at: now)
        }

        mutating func sayStatus(type: UInt8 = 1, state: UInt8 = 0, metres: UInt8 = 0) {
            say(
                "CE060031", ([0, 0, 0, 0, 0, 0, type, 0, state, 0, 0, 0, 0, 0, metres, 0, 0, 0x80, 120] as [UInt8]).hex)
        }

        /// Returns what is sent once the monitor is idle.
        mutating func endWhatIsLoaded() -> [UInt8] {
            #expect(written() == PM5Program.endingFrame)
            say("CE060022", Self.accepted)
            sayStatus(state: 11)
            #expect(written() == [])
            sayStatus()
            return written()
        }
    }

    private let program = PM5Program.intervals([.init(.metres(250), target: .watts(Watts(200)))])
    private let bare = PM5Program.intervals([.init(.metres(250))])

    private func begin() -> Exchange {
        var exchange = Exchange()
        exchange.link.monitor?.load(program, at: .zero)
        #expect(exchange.endWhatIsLoaded() == program.frames[0])
        return exchange
    }

    @Test func aProgramCountsAsLoadedOnlyWhenTheStatusShowsIt() {
        var exchange = begin()
        exchange.say("CE060022", "f18176")
        exchange.say("CE060022", "0113e5f2")
        exchange.sayStatus(type: 8)
        #expect(exchange.link.monitor?.programming == .sending)

        exchange.sayStatus(type: 8, metres: 250)
        #expect(exchange.link.monitor?.programming == .loaded)
    }

    @Test func aRefusedProgramIsSentAgainWithoutTargets() {
        var exchange = begin()
        exchange.say("CE060022", Exchange.rejected)
        #expect(exchange.endWhatIsLoaded() == bare.frames[0])

        exchange.say("CE060022", Exchange.accepted)
        exchange.sayStatus(type: 8, metres: 250)
        #expect(exchange.link.monitor?.programming == .loadedWithoutTargets)
    }

    @Test func aSuccessThatLoadsNothingIsAFailure() {
        var exchange = begin()
        for isLastTry in [false, true] {
            exchange.say("CE060022", Exchange.accepted)
            exchange.pass(2.1)
            exchange.sayStatus()
            if !isLastTry {
                #expect(exchange.endWhatIsLoaded() == bare.frames[0])
            }
        }
        #expect(exchange.link.monitor?.programming == .failed)
    }

    @Test func aMonitorThatNeverAnswersIsGivenUp() {
        var exchange = begin()
        #expect(exchange.written(after: 5.1) == [])
        #expect(exchange.link.monitor?.programming == .failed)
        #expect(!exchange.link.isBroken)
    }

    @Test(arguments: [("00", Sport.rowing), ("80", .skiing), ("c0", .cycling), ("e2", .cycling), ("", .rowing)])
    func theMachineTypeGivesTheSport(type: String, sport: Sport) {
        var exchange = Exchange()
        exchange.say("CE060032", "60ea006a20588e8a17d4170000000000" + type)
        #expect(exchange.link.monitor?.sport == sport)
    }

    @Test func curvesAreAskedForOnlyWhileShownAndOnlyWholeOnesCount() {
        var exchange = Exchange()
        exchange.say("CE060032", "60ea006a20588e8a17d417000000000000")
        #expect(!exchange.pass().contains(.subscribe("CE06003D")))
        exchange.link.monitor?.wantsForceCurve = true
        #expect(exchange.pass() == [.subscribe("CE06003D")])

        for packet in ["220018002900", "21013b00", "31000100", "31020300"] {
            exchange.say("CE06003D", packet)
        }
        #expect(exchange.link.monitor?.forceCurve.pounds == [24, 41, 59])

        exchange.link.monitor?.wantsForceCurve = false
        #expect(exchange.pass() == [.unsubscribe("CE06003D")])
    }
}
