import Sensors

/// What reaches either side of Direct Connect. The first byte says how long the pieces of the stream are.
enum DirectConnectTargets {
    static func server(_ bytes: [UInt8]) throws {
        var responder = DirectConnectResponder()
        var control = AppControl()
        for piece in pieces(of: bytes) {
            for case .wrote(let characteristic, let value) in try responder.receive(
                piece, offering: BikeSensor.services)
            {
                for answer in control.take(value, writtenTo: characteristic) {
                    _ = responder.notification(of: answer.bytes, on: answer.characteristic)
                }
            }
        }
    }

    /// It has an operation under way from the moment that it is connected.
    static func client(_ bytes: [UInt8]) throws {
        let operations: [GATTOperation] = [
            .subscribe("2AD2"), .read("2ACC"), .write("2AD9", [0]), .unsubscribe("2AD2"),
        ]
        var toDo = operations[...]
        var requester = DirectConnectRequester(device: "trainer")
        _ = requester.begin()
        for piece in pieces(of: bytes) {
            for case .report(let event) in try requester.receive(piece) {
                if case .packet = event { continue }
                _ = toDo.popFirst().map { requester.perform($0) }
            }
        }
    }

    private static func pieces(of bytes: [UInt8]) -> [[UInt8]] {
        let size = Int(bytes.first ?? 0) + 1
        return stride(from: 1, to: bytes.count, by: size).map { Array(bytes[$0...].prefix(size)) }
    }
}
