import Strength
import Testing

@testable import Mannequin

@Suite struct IconTests {
    /// Below this, two icons in a list pass for one picture.
    private static let leastDifference = 0.25

    @Test func noTwoIconsLookAlike() {
        let icons = LadderStep.all.map { (id: $0.id, silhouette: Silhouette(ofIcon: Movement.of($0).icon.text)) }
        var alike: [String] = []
        for (index, icon) in icons.enumerated() {
            for other in icons[..<index] {
                let difference = icon.silhouette.difference(from: other.silhouette)
                guard difference < Self.leastDifference else { continue }
                alike.append("\(other.id) and \(icon.id) differ by \(rounded(difference))")
            }
        }
        #expect(alike == [])
    }

    /// The picture for reduced motion shows the same key as the icon.
    @Test(arguments: LadderStep.all.filter(\.isHold).map(\.id))
    func aHoldsIconShowsTheHoldAndNotTheWayIntoIt(id: String) throws {
        let movement = try Movement.of(#require(LadderStep(id: id)))
        #expect(movement.iconPose.values == movement.keys.last?.values)
    }

    @Test func theSamePoseFromAFewDegreesAwayCountsAsAlike() throws {
        let movement = try #require(LegRaises.steps.last)
        var turned = movement
        turned.camera += 5
        let difference = Silhouette(ofIcon: movement.icon.text).difference(from: Silhouette(ofIcon: turned.icon.text))
        #expect(difference > 0)
        #expect(difference < Self.leastDifference)
    }
}
