/// Packets carry fractions as whole counts of a small step.
extension Int {
    var tenths: Double { Double(self) / 10 }
    var hundredths: Double { Double(self) / 100 }
    var thousandths: Double { Double(self) / 1000 }
}
