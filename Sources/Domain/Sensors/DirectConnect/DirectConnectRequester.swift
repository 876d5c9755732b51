/// The client's side of one Direct Connect connection. It learns what the trainer has, and then carries operations.
public struct DirectConnectRequester: Sendable {
    /// What its caller is to do.
    public enum Output: Equatable, Sendable {
        case send([UInt8])
        case report(TransportEvent)
    }

    private enum Question {
        case services
        case characteristics
        case operation(GATTOperation)
    }

    /// A UUID, and a byte of properties.
    private static let characteristicEntrySize = GATTID.byteCount + 1

    private let device: DeviceID
    private var reader = FrameReader()
    private var sequence: UInt8 = 0
    private var pending: (request: DirectConnectFrame, question: Question)?
    private var servicesLeft: [GATTID] = []
    private var characteristics: Set<GATTID> = []
    private var subscriptions: Set<GATTID> = []

    public init(device: DeviceID) {
        self.device = device
    }

    /// Once the socket is connected. Discovery takes a moment, so it is not reported, and earns no more patience.
    public mutating func begin() -> [Output] {
        [ask(.services, as: .listServices, body: [])]
    }

    public mutating func perform(_ operation: GATTOperation) -> Output {
        let id = operation.characteristic
        guard characteristics.contains(id) else { return .report(.completed(device, operation, succeeded: false)) }

        let question = Question.operation(operation)
        switch operation {
        case .subscribe:
            // The first notification may come ahead of the answer.
            subscriptions.insert(id)
            return ask(question, as: .subscribe, body: id.bytes + [1])
        case .unsubscribe:
            subscriptions.remove(id)
            return ask(question, as: .subscribe, body: id.bytes + [0])
        case .read:
            return ask(question, as: .read, body: id.bytes)
        case .write(_, let value):
            return ask(question, as: .write, body: id.bytes + value)
        }
    }

    public mutating func receive(_ bytes: [UInt8]) throws(NotDirectConnect) -> [Output] {
        try reader.frames(after: bytes).flatMap { take($0) }
    }

    private mutating func ask(_ question: Question, as kind: DirectConnectFrame.Kind, body: [UInt8]) -> Output {
        sequence &+= 1
        let request = DirectConnectFrame(kindByte: kind.rawValue, sequence: sequence, body: body)
        pending = (request, question)
        return .send(request.bytes)
    }

    /// Whatever was not asked for is passed over: some servers notify unasked, and an answer may come too late.
    private mutating func take(_ frame: DirectConnectFrame) -> [Output] {
        if frame.kind == .notification {
            guard let subject = frame.subject, subscriptions.contains(subject.id) else { return [] }
            return [.report(.packet(device, subject.id, subject.value))]
        }
        guard let (request, question) = pending, frame.kind == request.kind, frame.sequence == request.sequence else {
            return []
        }
        pending = nil
        let body = frame.isSuccess ? frame.body : []
        switch question {
        case .services:
            servicesLeft = Self.ids(in: body[...], every: GATTID.byteCount)
            return [askForNextService()]
        case .characteristics:
            characteristics.formUnion(
                Self.ids(in: body.dropFirst(GATTID.byteCount), every: Self.characteristicEntrySize))
            return [askForNextService()]
        case .operation(let operation):
            return events(of: operation, answeredBy: frame).map(Output.report)
        }
    }

    private mutating func askForNextService() -> Output {
        guard let service = servicesLeft.popLast() else {
            return .report(.connected(device, characteristics: characteristics))
        }
        return ask(.characteristics, as: .listCharacteristics, body: service.bytes)
    }

    private func events(of operation: GATTOperation, answeredBy answer: DirectConnectFrame) -> [TransportEvent] {
        let completion = TransportEvent.completed(device, operation, succeeded: answer.isSuccess)
        guard case .read(let id) = operation, answer.isSuccess, let subject = answer.subject, subject.id == id else {
            return [completion]
        }
        return [.packet(device, id, subject.value), completion]
    }

    private static func ids(in list: ArraySlice<UInt8>, every entrySize: Int) -> [GATTID] {
        stride(from: 0, to: list.count, by: entrySize).compactMap { offset in
            GATTID(bytes: list.dropFirst(offset).prefix(GATTID.byteCount))
        }
    }
}
