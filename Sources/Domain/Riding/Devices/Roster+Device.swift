import Quantities
import Sensors

extension Roster {
    /// How far the link to a device has come.
    public enum Connection: Equatable, Sendable {
        case none
        case connecting(since: Instant)
        case connected
        case disconnecting(since: Instant)
    }

    /// A device that has been seen, and the attempts to reach it.
    public struct Device: Sendable {
        private static let secondsToConnect = 12.0
        /// A Polar H10 has been seen to take 35, and only a finished discovery is remembered.
        private static let secondsToDiscover = 50.0
        private static let secondsToDisconnect = 4.0
        private static let secondsInRange = 25.0
        private static let secondsRemembered = 2 * secondsInRange
        private static let secondsOfWaitPerFailure = 0.5
        private static let mostSecondsOfWait = 5.0
        /// An attempt that fails sooner than this was refused or spoilt, and did not go unheard.
        private static let secondsToFailQuickly = 5.0
        private static let mostQuickRetries = 3

        /// All that its advertisements have said so far.
        public private(set) var advertisement: Advertisement
        /// While a quick retry waits, this is the time of the retry, and a sighting must not set it back.
        public private(set) var lastSeen: Instant
        public private(set) var connection = Connection.none
        /// Attempts in a row that did not lead to a link.
        public private(set) var failures = 0
        /// What the transport said of the last of them.
        public internal(set) var failureReason: String?
        private var retryAt = Instant.zero
        private var discoveringSince: Instant?

        init(_ advertisement: Advertisement, seenAt now: Instant) {
            self.advertisement = advertisement
            lastSeen = now
        }

        func isInRange(at now: Instant) -> Bool {
            connection == .connected || now.seconds(since: lastSeen) < Self.secondsInRange
        }

        func isLongGone(at now: Instant) -> Bool {
            connection == .none && now.seconds(since: lastSeen) > Self.secondsRemembered
        }

        mutating func see(_ latest: Advertisement, at now: Instant) {
            advertisement.name = latest.name ?? advertisement.name
            advertisement.signal = latest.signal ?? advertisement.signal
            advertisement.services.formUnion(latest.services)
            lastSeen = max(lastSeen, now)
        }

        mutating func didBeginDiscovery(at now: Instant) {
            discoveringSince = discoveringSince ?? now
        }

        mutating func didConnect() {
            connection = .connected
            failureReason = nil
            failures = 0
        }

        mutating func didDisconnect(at now: Instant) {
            switch connection {
            case .none:
                return
            case .connecting(let since):
                failures += 1
                scheduleRetry(from: now)
                // The first few failures are retried on the strength of the last sighting: radio noise spoils some.
                if failures <= Self.mostQuickRetries, now.seconds(since: since) < Self.secondsToFailQuickly {
                    lastSeen = retryAt
                }
            case .connected:
                lastSeen = now
                scheduleRetry(from: now)
            case .disconnecting:
                scheduleRetry(from: now)
            }
            connection = .none
        }

        /// The next step toward a link if it is wanted, or away from one if not.
        mutating func nextRequest(isWanted: Bool, at now: Instant) -> TransportRequest? {
            switch connection {
            case .none:
                guard isWanted, isWorthTrying(at: now) else { return nil }
                connection = .connecting(since: now)
                discoveringSince = nil
                return .connect(advertisement.device)
            case .connecting(let since):
                let patience = discoveringSince == nil ? Self.secondsToConnect : Self.secondsToDiscover
                let hasTimedOut = now.seconds(since: discoveringSince ?? since) >= patience
                guard hasTimedOut || !isWanted else { return nil }
                failures += 1
                return disconnect(at: now)
            case .connected:
                return isWanted ? nil : disconnect(at: now)
            case .disconnecting(let since):
                if now.seconds(since: since) >= Self.secondsToDisconnect {
                    didDisconnect(at: now)
                }
                return nil
            }
        }

        mutating func disconnect(at now: Instant) -> TransportRequest {
            connection = .disconnecting(since: now)
            return .disconnect(advertisement.device)
        }

        /// An attempt on a device that is switched off would hold up the scan, so it must have been seen.
        private func isWorthTrying(at now: Instant) -> Bool {
            guard now >= retryAt else { return false }
            return failures == 0 || lastSeen >= retryAt
        }

        private mutating func scheduleRetry(from now: Instant) {
            let wait = min(Self.mostSecondsOfWait, Self.secondsOfWaitPerFailure * Double(failures))
            retryAt = now.adding(seconds: wait)
        }
    }
}
