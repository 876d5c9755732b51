/// One street ridden in one direction: twice its index, plus one if against the order of its points.
public typealias Leg = Int

extension Leg {
    /// Along that street, in the order of its points.
    static func forward(onStreet index: Int) -> Leg { 2 * index }

    public var streetIndex: Int { self / 2 }

    /// Whether it runs in the order of its street's points.
    public var isForward: Bool { isMultiple(of: 2) }

    /// The same street, the other way.
    public var reversed: Leg { self ^ 1 }
}
