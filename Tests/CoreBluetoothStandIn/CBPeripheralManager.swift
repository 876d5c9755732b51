import Foundation
import Synchronization

public enum CBATTError {
    public enum Code {
        case success
    }
}

public final class CBCentral: NSObject, Sendable {
    public let identifier: UUID
    /// Not Apple's: the values that it has read or been sent, each with its characteristic.
    public let received = Mutex<[(characteristic: String, bytes: [UInt8])]>([])

    /// Not Apple's.
    public init(identifier: UUID = UUID()) {
        self.identifier = identifier
    }
}

public final class CBATTRequest: NSObject {
    public let central: CBCentral
    public let characteristic: CBCharacteristic
    public let offset = 0
    public var value: Data?

    init(central: CBCentral, characteristic: CBCharacteristic, value: Data?) {
        self.central = central
        self.characteristic = characteristic
        self.value = value
    }
}

public protocol CBPeripheralManagerDelegate: NSObjectProtocol {
    func peripheralManagerDidUpdateState(_ peripheral: CBPeripheralManager)

    func peripheralManager(_ peripheral: CBPeripheralManager, didAdd service: CBService, error: (any Error)?)

    func peripheralManagerDidStartAdvertising(_ peripheral: CBPeripheralManager, error: (any Error)?)

    func peripheralManagerIsReady(toUpdateSubscribers peripheral: CBPeripheralManager)

    func peripheralManager(
        _ peripheral: CBPeripheralManager,
        central: CBCentral,
        didSubscribeTo characteristic: CBCharacteristic
    )

    func peripheralManager(
        _ peripheral: CBPeripheralManager,
        central: CBCentral,
        didUnsubscribeFrom characteristic: CBCharacteristic
    )

    func peripheralManager(_ peripheral: CBPeripheralManager, didReceiveRead request: CBATTRequest)

    func peripheralManager(_ peripheral: CBPeripheralManager, didReceiveWrite requests: [CBATTRequest])
}

/// Its state is touched only on its queue. It takes one update at a time, so that a caller must wait until it is ready.
public final class CBPeripheralManager: NSObject, @unchecked Sendable {
    /// Not Apple's: the one that was made last.
    public static let latest = Mutex<CBPeripheralManager?>(nil)

    public private(set) var state = CBManagerState.unknown
    private let queue: DispatchQueue
    private weak var delegate: (any CBPeripheralManagerDelegate)?
    private var services: [CBMutableService] = []
    private var subscriptions: [(central: CBCentral, characteristic: CBCharacteristic)] = []
    private var isFull = false

    public init(delegate: (any CBPeripheralManagerDelegate)?, queue: DispatchQueue?) {
        self.delegate = delegate
        self.queue = queue ?? .main
        super.init()
        Self.latest.withLock { $0 = self }
        change(to: .poweredOn)
    }

    public func add(_ service: CBMutableService) {
        precondition(state == .poweredOn, "Apple ignores a service before the radio is on")
        services.append(service)
        delegate?.peripheralManager(self, didAdd: service, error: nil)
    }

    public func removeAllServices() {
        services = []
        subscriptions = []
    }

    public func startAdvertising(_ advertisementData: [String: Any]?) {
        queue.async { [self] in
            delegate?.peripheralManagerDidStartAdvertising(self, error: nil)
        }
    }

    public func stopAdvertising() {}

    public func respond(to request: CBATTRequest, withResult result: CBATTError.Code) {
        guard request.characteristic.properties.contains(.read), let value = request.value else { return }
        request.central.received.withLock { $0.append((request.characteristic.uuid.uuidString, Array(value))) }
    }

    public func updateValue(
        _ value: Data,
        for characteristic: CBMutableCharacteristic,
        onSubscribedCentrals centrals: [CBCentral]?
    ) -> Bool {
        guard !isFull else { return false }
        for subscription in subscriptions where subscription.characteristic === characteristic {
            guard centrals?.contains(subscription.central) ?? true else { continue }
            subscription.central.received.withLock { $0.append((characteristic.uuid.uuidString, Array(value))) }
        }
        isFull = true
        queue.async { [self] in
            isFull = false
            delegate?.peripheralManagerIsReady(toUpdateSubscribers: self)
        }
        return true
    }

    // MARK: Not Apple's: what the world does

    /// Any state but `poweredOn` clears the services.
    public func change(to newState: CBManagerState) {
        queue.async { [self] in
            state = newState
            removeAllServices()
            delegate?.peripheralManagerDidUpdateState(self)
        }
    }

    public func subscribe(_ central: CBCentral, to uuid: String) {
        act(on: uuid) { [self] characteristic in
            subscriptions.append((central, characteristic))
            delegate?.peripheralManager(self, central: central, didSubscribeTo: characteristic)
        }
    }

    public func read(_ uuid: String, for central: CBCentral) {
        act(on: uuid) { [self] characteristic in
            let request = CBATTRequest(central: central, characteristic: characteristic, value: nil)
            delegate?.peripheralManager(self, didReceiveRead: request)
        }
    }

    public func write(_ bytes: [UInt8], to uuid: String, for central: CBCentral) {
        act(on: uuid) { [self] characteristic in
            let request = CBATTRequest(central: central, characteristic: characteristic, value: Data(bytes))
            delegate?.peripheralManager(self, didReceiveWrite: [request])
        }
    }

    public func disconnect(_ central: CBCentral) {
        queue.sync {
            let ended = subscriptions.filter { $0.central === central }
            subscriptions.removeAll { $0.central === central }
            for subscription in ended {
                delegate?.peripheralManager(self, central: central, didUnsubscribeFrom: subscription.characteristic)
            }
        }
    }

    private func act(on uuid: String, _ action: (CBCharacteristic) -> Void) {
        queue.sync {
            let characteristics = services.flatMap { $0.characteristics ?? [] }
            characteristics.first { $0.uuid.uuidString == uuid }.map(action)
        }
    }
}
