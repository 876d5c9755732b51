import Dispatch

extension DispatchQueue {
    /// It fires at once, too, and ends when what is returned is cancelled or let go.
    package func timer(everySeconds seconds: Double, _ action: @escaping () -> Void) -> any DispatchSourceTimer {
        let timer = DispatchSource.makeTimerSource(queue: self)
        timer.schedule(deadline: .now(), repeating: seconds)
        timer.setEventHandler(handler: action)
        timer.resume()
        return timer
    }
}
