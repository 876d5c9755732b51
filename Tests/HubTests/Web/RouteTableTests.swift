import Logbook
import PaincaveKit
import Testing

@testable import WebApp

@Suite struct RouteTableTests {
    private static let senselessValues = [
        "", "-1", "0", "nan", "1e308", "9223372036854775807", "-9223372036854775808", "9999-12-31", "0001-01-01",
        "<\"'\u{0}🚲\n", String(repeating: "9", count: 200),
    ]

    @Test func everyRouteHasAVisit() {
        let visited = Set(Visit.all.map(\.route))
        let unvisited = RouteTable.endpoints.map(\.name).filter { !visited.contains($0) }
        #expect(unvisited == [])
    }

    @Test func noRouteIsListedTwice() {
        let names = RouteTable.endpoints.map(\.name)
        #expect(Set(names).count == names.count)
    }

    @Test(arguments: Visit.all)
    func aVisitReachesItsRoute(visit: Visit) throws {
        let site = try Site()
        let calls = try visit.make(on: site)
        #expect(!calls.isEmpty, "The route is gone, or another pattern takes its path.")
    }

    @Test func noRouteFailsWhenThereIsNothingToShowOrChange() throws {
        let site = try Site()
        for endpoint in RouteTable.endpoints {
            #expect(site.send(endpoint.bareCall).status < 500, "\(endpoint.name)")
        }
        #expect(site.log.all == [])
    }

    @Test(arguments: Visit.all)
    func senselessInputIsNeverAFaultOfTheHub(visit: Visit) throws {
        var site = try Site()
        let calls = try visit.make(on: site)
        for call in calls.flatMap(Self.spoiled) {
            // A hub would wait a second between two questions to OpenStreetMap.
            if site.internet.requests.contains(where: { $0.intervalsKey == nil }) { site = try Site() }
            #expect(site.send(call).status < 500, "\(call.path) \(call.fields)")
        }
    }

    /// With each senseless value in turn, in each parameter, each field and the body.
    private static func spoiled(_ call: Call) -> [Call] {
        let pattern = call.endpoint?.pattern.split(separator: "/") ?? []
        var calls: [Call] = []
        for value in senselessValues {
            for index in pattern.indices where pattern[index].hasPrefix(":") {
                var segments = call.path.split(separator: "/").map(String.init)
                segments[index] = Call.encoded(value)
                var changed = call
                changed.path = "/" + segments.joined(separator: "/")
                calls.append(changed)
            }
            for index in call.fields.indices {
                var changed = call
                changed.fields[index].value = value
                calls.append(changed)
            }
            if call.body != nil {
                var changed = call
                changed.body = Array(value.utf8)
                calls.append(changed)
            }
        }
        return calls
    }
}
