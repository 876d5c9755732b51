import Physiology
import Quantities
import Testing
import Workouts

struct WorkoutForecastTests {
    private let ftp = Watts(200)

    @Test func hourAtFTPScoresAHundredAndLeavesWPrimeWhole() {
        let forecast = WorkoutForecast(of: steady(seconds: 3600, shareOfFTP: 1), ftp: ftp)
        #expect(forecast.stress == 100)
        #expect(forecast.intensity == 1)
        #expect(forecast.kilojoules == 720)
        #expect(forecast.secondsInZones == [.threshold: 3600])
        #expect(forecast.wPrimeBalance?.last == 20_000)
        #expect(forecast.exhaustionSecond == nil)
    }

    /// 100 W above FTP spends 20 kJ in exactly 200 s.
    @Test(arguments: [(200, nil), (201, 200), (600, 200)] as [(Double, Int?)])
    func wPrimeRunsOutOnceItIsOverspent(seconds: Double, exhaustionSecond: Int?) {
        let forecast = WorkoutForecast(of: steady(seconds: seconds, shareOfFTP: 1.5), ftp: ftp)
        #expect(forecast.exhaustionSecond == exhaustionSecond)
    }

    @Test func ftpTestHasZonesButNoLoadOrWPrime() {
        var test = steady(seconds: 600, shareOfFTP: 1.5)
        test.test = .ramp
        let forecast = WorkoutForecast(of: test, ftp: ftp)
        #expect(forecast.stress == nil)
        #expect(forecast.intensity == nil)
        #expect(forecast.kilojoules == nil)
        #expect(forecast.wPrimeBalance == nil)
        #expect(forecast.exhaustionSecond == nil)
        #expect(forecast.secondsInZones == [.anaerobic: 600])
    }

    private func steady(seconds: Double, shareOfFTP: Double) -> Workout {
        let step = Step(.steady, seconds: seconds, target: Target(.ftp, shareOfFTP))
        return Workout(name: "Steady", blocks: [.step(step)])
    }
}
