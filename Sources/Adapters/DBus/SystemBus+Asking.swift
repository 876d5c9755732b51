import Dispatch
import Synchronization

extension SystemBus {
    private static let patienceSeconds = 5.0

    /// One call on a connection of its own, which it waits for. Nil if no answer comes.
    package static func answer(to call: BusCall, from service: String, startsService: Bool) -> BusValue? {
        let queue = DispatchQueue(label: service)
        let replied = DispatchSemaphore(value: 0)
        let answer = Mutex<BusValue?>(nil)

        var bus: SystemBus? = queue.sync {
            let bus = SystemBus(service: service, startsService: startsService, queue: queue) { _ in }
            bus?.call(call) { reply in
                let first = try? reply.get().first
                answer.withLock { $0 = first }
                replied.signal()
            }
            return bus
        }
        guard bus != nil else { return nil }

        _ = replied.wait(timeout: .now() + patienceSeconds)
        queue.sync { bus = nil }
        return answer.withLock { $0 }
    }
}
