import Quantities

extension CriticalPower {
    /// For a rider of whom only the FTP is known: it stands in for critical power, with the usual W′ above it.
    public init(assumedFrom ftp: Watts) {
        self.init(watts: Double(ftp.value))
    }
}
