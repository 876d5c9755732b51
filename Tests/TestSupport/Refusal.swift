import Quantities

/// What the rider is told when `body` refuses its input. Nil if it succeeds, or throws anything but a `Problem`.
public func refusal<Value>(of body: () throws -> Value) -> String? {
    do {
        _ = try body()
        return nil
    } catch {
        return (error as? Problem)?.description
    }
}
