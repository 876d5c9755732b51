import ByteCoding
import Quantities
import Testing

@testable import Sensors

private let controlPoint = "00002ad900001000800000805f9b34fb"
private let features = "00002acc00001000800000805f9b34fb"

private let exchanges = [
    ("01 03 07 00 0010" + features, "01 03 07 00 0018" + features + "0240000008200000"),
    ("01 05 08 00 0011" + controlPoint + "01", "01 05 08 00 0010" + controlPoint),
    ("01 04 09 00 0011" + controlPoint + "00", "01 04 09 00 0010" + controlPoint),
    ("01 07 01 00 0000", "01 07 01 00 0000"),
    ("01 63 01 00 0000", "01 63 01 01 0000"),
    ("01 03 01 00 0002 2acc", "01 03 01 02 0000"),
    ("01 02 01 00 0010" + features, "01 02 01 03 0000"),
    ("01 03 01 00 0010" + String(repeating: "00", count: 16), "01 03 01 04 0000"),
    ("01 04 01 00 0011" + features + "00", "01 04 01 05 0000"),
]

private let addresses = [
    ("192.168.1.20", "192.168.1.20:36866"),
    (" KICKR-50A4.local:4000 ", "kickr-50a4.local:4000"),
    ("http://192.168.1.20:36867/", "192.168.1.20:36867"),
]

@Suite struct DirectConnectTests {
    private func bytes(_ hex: String) throws -> [UInt8] {
        try #require([UInt8](hex: hex))
    }

    private func sent(by outputs: [DirectConnectResponder.Output]) -> [UInt8] {
        outputs.flatMap { output -> [UInt8] in
            guard case .send(let bytes) = output else { return [] }
            return bytes
        }
    }

    /// Passes what the client sends to the server and back, until both are silent. Returns what the client reports.
    private func talk(
        _ first: [DirectConnectRequester.Output], _ client: inout DirectConnectRequester,
        _ server: inout DirectConnectResponder
    ) throws -> [TransportEvent] {
        try first.flatMap { output -> [TransportEvent] in
            switch output {
            case .report(let event):
                return [event]
            case .send(let request):
                let answer = try sent(by: server.receive(request, offering: BikeSensor.services))
                return try talk(client.receive(answer), &client, &server)
            }
        }
    }

    @Test(arguments: exchanges) func aRequestGetsItsAnswer(request: String, answer: String) throws {
        var server = DirectConnectResponder()
        #expect(try sent(by: server.receive(bytes(request), offering: BikeSensor.services)) == bytes(answer))
    }

    @Test func aStreamCutAtAnyByteGivesTheSameAnswers() throws {
        let stream = try bytes(exchanges.map(\.0).joined())
        let expected = try bytes(exchanges.map(\.1).joined())
        for cut in 0...stream.count {
            var server = DirectConnectResponder()
            let pieces = [Array(stream[..<cut]), Array(stream[cut...])]
            let outputs = try pieces.flatMap { try server.receive($0, offering: BikeSensor.services) }
            #expect(sent(by: outputs) == expected)
            #expect(outputs.count { $0 == .wrote("2AD9", [0]) } == 1)
        }
    }

    @Test(arguments: ["01 04 00 00 1001", "02 01 00 00 0000", "47 45 54 20 2f 20"])
    func aFrameThatIsTooLongOrOfAnotherProtocolEndsTheStreamAtItsHeader(header: String) throws {
        var reader = FrameReader()
        let bytes = try bytes(header)
        #expect(throws: NotDirectConnect.self) { try reader.frames(after: bytes) }
    }

    @Test func theClientPassesOverLateAnswersAndNotificationsThatItDidNotAskFor() throws {
        var client = DirectConnectRequester(device: "trainer")
        var server = DirectConnectResponder()
        let all = Set(BikeSensor.services.flatMap(\.characteristics).map(\.id))
        #expect(try talk(client.begin(), &client, &server).last == .connected("trainer", characteristics: all))

        let givenUp = client.perform(.read("2AD8"))
        let wanted = client.perform(.read("2ACC"))
        #expect(try talk([givenUp], &client, &server) == [])
        #expect(try client.receive(bytes("01 06 00 00 0013" + controlPoint + "800001")) == [])
        let value = try bytes("0240000008200000")
        let expected: [TransportEvent] = [
            .packet("trainer", "2ACC", value), .completed("trainer", .read("2ACC"), succeeded: true),
        ]
        #expect(try talk([wanted], &client, &server) == expected)
    }

    @Test func randomFramesInAnyOrderAreEachAnsweredOnceAndConnectNoClientTwice() throws {
        var random = SeededRandom(seed: 19)
        let ids = BikeSensor.services.flatMap { [$0.id] + $0.characteristics.map(\.id) }
        var server = DirectConnectResponder()
        var client = DirectConnectRequester(device: "trainer")
        _ = client.begin()
        var connections = 0
        for _ in 0..<3000 {
            let whole = try #require(ids.randomElement(using: &random)).bytes + [0, 1, 2].shuffled(using: &random)
            let frame = DirectConnectFrame(
                kindByte: .random(in: 0...8, using: &random),
                sequence: .random(in: 0...3, using: &random),
                body: Array(whole.prefix(.random(in: 12...19, using: &random)))
            )
            var reader = FrameReader()
            let answers = try reader.frames(after: sent(by: server.receive(frame.bytes, offering: BikeSensor.services)))
            #expect(answers.map(\.sequence) == [frame.sequence])
            for case .report(.connected) in try client.receive(frame.bytes) {
                connections += 1
            }
        }
        #expect(connections == 1)
    }

    @Test(arguments: addresses) func anAddressIsReadAsPeopleTypeIt(typed: String, meant: String) throws {
        #expect(try NetworkAddress(typed: typed).description == meant)
    }

    @Test(arguments: ["", ":36866", "192.168.1", "192.168.1.300", "my trainer", "fe80::1", "kickr:0", "kickr:port"])
    func whatIsNoAddressIsRefused(typed: String) {
        #expect(throws: Problem.self) { try NetworkAddress(typed: typed) }
    }
}
