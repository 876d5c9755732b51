/// The server's side of one Direct Connect connection.
public struct DirectConnectResponder: Sendable {
    /// What its caller is to do.
    public enum Output: Equatable, Sendable {
        case send([UInt8])
        /// The client has written that.
        case wrote(GATTID, [UInt8])
    }

    /// These are not Bluetooth's bits. There are no indications, so those count as notifications.
    private static let propertyBits: [GATTCharacteristic.Access: UInt8] = [
        .read: 1, .write: 2, .notify: 4, .indicate: 4,
    ]

    public private(set) var subscriptions: Set<GATTID> = []
    private var reader = FrameReader()

    public init() {}

    public mutating func receive(_ bytes: [UInt8], offering services: [GATTService]) throws(NotDirectConnect)
        -> [Output]
    {
        try reader.frames(after: bytes).flatMap { respond(to: $0, offering: services) }
    }

    /// The bytes to send. Nil unless the client has subscribed.
    public func notification(of value: [UInt8], on id: GATTID) -> [UInt8]? {
        guard subscriptions.contains(id) else { return nil }
        let kind = DirectConnectFrame.Kind.notification
        return DirectConnectFrame(kindByte: kind.rawValue, sequence: 0, body: id.bytes + value).bytes
    }

    private mutating func respond(to request: DirectConnectFrame, offering services: [GATTService]) -> [Output] {
        let response = response(to: request, offering: services)
        guard request.kind == .write, response.isSuccess, let subject = request.subject else {
            return [.send(response.bytes)]
        }
        return [.send(response.bytes), .wrote(subject.id, subject.value)]
    }

    private mutating func response(to request: DirectConnectFrame, offering services: [GATTService])
        -> DirectConnectFrame
    {
        switch request.kind {
        case .listServices:
            return request.response(services.flatMap(\.id.bytes))
        case .listCharacteristics:
            guard let id = request.subject?.id else { return request.refusal(.failed) }
            guard let service = services.first(where: { $0.id == id }) else { return request.refusal(.noSuchService) }
            return request.response(id.bytes + service.characteristics.flatMap(Self.entry))
        case .read, .write, .subscribe:
            guard let subject = request.subject else { return request.refusal(.failed) }
            guard let characteristic = services[characteristic: subject.id] else {
                return request.refusal(.noSuchCharacteristic)
            }
            return response(to: request, with: subject.value, on: characteristic)
        case .unexplained:
            return request.response([])
        case .notification, nil:
            return request.refusal(.unknownKind)
        }
    }

    /// A write or a subscription is answered with the UUID alone: strict clients refuse a byte more.
    private mutating func response(
        to request: DirectConnectFrame, with value: [UInt8], on characteristic: GATTCharacteristic
    )
        -> DirectConnectFrame
    {
        let id = characteristic.id
        switch request.kind {
        case .read where characteristic.access.contains(.read):
            return request.response(id.bytes + characteristic.value)
        case .write where characteristic.access.contains(.write):
            return request.response(id.bytes)
        case .subscribe where characteristic.canBeSubscribedTo:
            if value.first == 0 {
                subscriptions.remove(id)
            } else {
                subscriptions.insert(id)
            }
            return request.response(id.bytes)
        default:
            return request.refusal(.notSupported)
        }
    }

    private static func entry(for characteristic: GATTCharacteristic) -> [UInt8] {
        let bits = characteristic.access.compactMap { propertyBits[$0] }
        return characteristic.id.bytes + [bits.reduce(0, |)]
    }
}
