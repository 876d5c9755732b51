import Foundation
import Synchronization

/// Slow work on every core, at a priority that lets a ride go first.
enum BackgroundWork {
    /// The results in the order of the items. It returns when all are done.
    static func map<Item: Sendable, Value: Sendable>(
        _ items: [Item],
        _ transform: @escaping @Sendable (Item) -> Value
    ) -> [Value] {
        let work = Work(items, transform)
        // One more than there are cores, since each now and then waits for the disk.
        let workers = min(items.count, ProcessInfo.processInfo.activeProcessorCount + 1)
        let finished = DispatchSemaphore(value: 0)
        for _ in 0..<workers {
            start {
                work.doRemainingItems()
                finished.signal()
            }
        }
        for _ in 0..<workers {
            finished.wait()
        }
        return work.results.withLock { $0.compactMap { $0 } }
    }

    /// A thread of its own, because one of Dispatch's would keep its low priority afterwards.
    static func start(_ body: @escaping @Sendable () -> Void) {
        let thread = Thread {
            #if os(Linux)
                // Linux ignores the quality of service. There, this call is for the calling thread alone.
                _ = nice(19)
            #endif
            body()
        }
        thread.qualityOfService = .utility
        thread.stackSize = 8 << 20
        thread.start()
    }
}

private final class Work<Item: Sendable, Value: Sendable>: Sendable {
    let results: Mutex<[Value?]>
    private let items: [Item]
    private let transform: @Sendable (Item) -> Value
    private let nextIndex = Atomic(0)

    init(_ items: [Item], _ transform: @escaping @Sendable (Item) -> Value) {
        self.items = items
        self.transform = transform
        results = Mutex(Array(repeating: nil, count: items.count))
    }

    func doRemainingItems() {
        while true {
            let index = nextIndex.wrappingAdd(1, ordering: .relaxed).oldValue
            guard index < items.count else { return }
            let value = transform(items[index])
            results.withLock { $0[index] = value }
        }
    }
}
