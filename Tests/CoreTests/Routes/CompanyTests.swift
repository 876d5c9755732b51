import Foundation
import Quantities
import Routes
import TestSupport
import Testing

@Suite struct CompanyTests {
    private let physics = RoadPhysics(kilograms: 78)

    private func outing(_ kind: Company.Kind?) -> Outing {
        var outing = Outing()
        outing.brakes = true
        outing.company = kind.map { Company($0, wattsPerKilogram: 3, riderKilograms: 70) }
        return outing
    }

    private func journey(grade: Double, watts: Double, seconds: Int, _ outing: Outing, physics: RoadPhysics? = nil)
        throws -> (Journey, Course)
    {
        let course = try Course.route(MadeLand.route([(8000, grade)]), ghost: [])
        var journey = Journey(course, outing: outing)
        for _ in 0..<seconds {
            journey.rideOneSecond(on: course, watts: watts, physics: physics ?? self.physics, outing: outing)
        }
        return (journey, course)
    }

    @Test(arguments: [0, 0.07]) func theSameWattsPerKilogramKeepLevelWithAPartner(grade: Double) throws {
        let (journey, _) = try journey(grade: grade, watts: 210, seconds: 300, outing(.partner))
        #expect(journey.leader?.metres == journey.metres)
    }

    @Test(arguments: [170.0, 250]) func theGapIsTheTimeBetweenTheirPassingOnePlace(watts: Double) throws {
        let (journey, course) = try journey(grade: 0.06, watts: watts, seconds: 600, outing(.partner))
        var partner = Journey(course)
        while partner.metres < journey.metres {
            partner.rideOneSecond(on: course, watts: 210, physics: physics)
        }
        let gap = journey.secondsBehindLeader(on: course, physics: physics, outing: outing(.partner))
        #expect(isClose(gap, to: Double(600 - partner.seconds), within: 1.5))
    }

    @Test func theGapHoldsAfterThePartnerHasFinished() throws {
        let course = try Course.route(MadeLand.route([(1000, 0.06)]), ghost: [])
        func finished(watts: Double) -> Journey {
            var journey = Journey(course, outing: outing(.partner))
            while journey.finishSeconds == nil {
                journey.rideOneSecond(on: course, watts: watts, physics: physics, outing: outing(.partner))
            }
            return journey
        }
        let rider = finished(watts: 180)
        let lost = try #require(rider.finishSeconds) - #require(finished(watts: 210).finishSeconds)
        #expect(
            isClose(
                rider.secondsBehindLeader(on: course, physics: physics, outing: outing(.partner)), to: lost, within: 1))
    }

    @Test func aBunchCarriesARiderWhoAloneWouldBeDropped() throws {
        let (sheltered, _) = try journey(grade: 0, watts: 160, seconds: 600, outing(.bunch))
        let (alone, _) = try journey(grade: 0, watts: 160, seconds: 600, outing(.partner))
        #expect(try #require(sheltered.leader).metres - sheltered.metres < 65)
        #expect(try #require(alone.leader).metres - alone.metres > 400)
    }

    @Test func aBunchWaitsForARiderWhoIsDropped() throws {
        let (journey, _) = try journey(grade: 0.06, watts: 90, seconds: 600, outing(.bunch))
        #expect(try #require(journey.leader).metres - journey.metres < 75)
    }

    @Test func inARaceTheSameShareOfFTPIsTheSameSpeed() throws {
        func metres(ftp: Int, kilograms: Double) throws -> Double {
            var outing = outing(nil)
            outing.raceFTP = Watts(ftp)
            let physics = RoadPhysics(kilograms: kilograms)
            return try journey(grade: 0.04, watts: 0.9 * Double(ftp), seconds: 200, outing, physics: physics).0.metres
        }
        #expect(try isClose(metres(ftp: 120, kilograms: 55), to: metres(ftp: 330, kilograms: 100), within: 0.001))
    }

    @Test func onlyABunchOrARaceIsAid() throws {
        var race = outing(nil)
        race.raceFTP = Watts(200)
        #expect([outing(nil), outing(.partner), outing(.bunch), race].map(\.isAided) == [false, false, true, true])
        let json = try JSONEncoder().encode(OutingRecord(outing(.bunch)))
        #expect(try JSONDecoder().decode(OutingRecord.self, from: json).outing == outing(.bunch))
    }
}
