import Quantities

extension Timeline {
    /// The shares of FTP that an all-out effort of at most so many seconds is taken to be.
    private static let allOutShares: [(seconds: Double, share: Double)] = [(30, 1.8), (120, 1.3), (480, 1.12)]
    private static let freeRideShare = 0.65

    /// Its TSS, worked out step by step and so at once. It is a little high for very short steps.
    public func estimatedLoad(ftp: Watts) -> Double {
        let steady = entries.indices.filter { entries[$0].step.kind != .maxEffort }
        let intensity = intensity(of: steady, shares: entries.map { likelyShare(of: $0.step, ftp: ftp) })
        return intensity * intensity * seconds / 36
    }

    /// Half way through it. A step with no power target is judged by its kind.
    func likelyShare(of step: Step, ftp: Watts) -> Double {
        if let target = step.target, target.unit == .ftp {
            return target.value(at: 0.5)
        }
        if let watts = likelyPower(of: step, at: 0.5, ftp: ftp) {
            return watts / ftp
        }
        guard step.target == nil, step.kind == .maxEffort || step.kind == .work else { return Self.freeRideShare }
        return Self.allOutShares.first { (step.seconds ?? 0) <= $0.seconds }?.share ?? 1
    }

    /// Of those steps, weighted as normalized power is.
    func intensity(of indices: [Int], shares: [Double]) -> Double {
        var seconds = 0.0
        var weighted = 0.0
        for index in indices {
            let length = entries[index].step.seconds ?? 0
            seconds += length
            weighted += length * shares[index].toTheFourth
        }
        guard seconds > 0 else { return Self.freeRideShare }
        return (weighted / seconds).squareRoot().squareRoot()
    }
}

extension Double {
    var toTheFourth: Double { self * self * self * self }
}
