import Foundation

/// Takes for each value the mean of those round it, weighted by a bell curve.
///
/// - Parameter width: The curve's standard deviation, in samples.
func gaussianSmoothed(_ values: [Double], width: Double) -> [Double] {
    let reach = min(values.count - 1, Int(width * 3))
    let twiceVariance: Double = 2 * width * width
    let weights = (-reach...reach).map { (offset: Int) -> Double in
        let offsetSquared = Double(offset * offset)
        return exp(-offsetSquared / twiceVariance)
    }
    let totalWeight = weights.reduce(0, +)
    let padded = (-reach..<values.count + reach).map { mirroredValue(at: $0, in: values) }
    return values.indices.map { index in
        var sum = 0.0
        for (weight, value) in zip(weights, padded[index...]) {
            sum += weight * value
        }
        return sum / totalWeight
    }
}

/// Beyond each end the road goes on as its own mirror image, turned over, which keeps both ends at their height.
private func mirroredValue(at index: Int, in values: [Double]) -> Double {
    let last = values.count - 1
    if index < 0 {
        return 2 * values[0] - values[-index]
    }
    if index > last {
        let overshoot = index - last
        return 2 * values[last] - values[last - overshoot]
    }
    return values[index]
}
