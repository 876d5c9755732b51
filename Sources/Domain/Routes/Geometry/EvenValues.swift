import Quantities

extension [Double] {
    /// Of at least two values that lie evenly along something: the value that share of the way, from 0 to 1.
    func interpolated(atShare share: Double) -> Double {
        let position = share.clamped(to: 0...1) * Double(count - 1)
        let before = Swift.min(Int(rounding: position.rounded(.down)), count - 2)
        return self[before] + (self[before + 1] - self[before]) * (position - Double(before))
    }
}
