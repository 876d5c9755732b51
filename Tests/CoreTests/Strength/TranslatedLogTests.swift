import Foundation
import Quantities
import Strength
import TestSupport
import Testing

@Suite struct TranslatedLogTests {
    /// Each has nine reps with 20 of weight, and then a hold of 45 s.
    private static let logs = [
        """
        Fecha,Entrenamiento,Duración,Ejercicio,Orden de la serie,Peso,Reps.,Distancia,Segundos,Notas,Otras notas,RPE
        2025-06-02 07:00:00,Piernas,30min,Sentadilla,1,20,9,0,0,,,
        2025-06-02 07:00:00,Piernas,30min,Sentadilla,Descanso,0,0,0,90,,,
        2025-06-02 07:00:00,Piernas,30min,Plancha,1,0,0,0,45,,,
        """,
        """
        日付,ワークアウト名,時間,エクササイズ名,セット順,重量,回数,距離,秒,RPE
        2025-06-02 07:00:00,脚,30m,スクワット,1,20.0,9.0,0,0.0,
        2025-06-02 07:00:00,脚,30m,プランク,1,0,0.0,0,45.0,
        """,
        """
        Мой журнал
        Номер;Дата;Тренировка;Время (с);Упражнение;Подход;Вес (кг);Повторы;RPE;Путь (м);Секунды;Заметки;Ещё
        7;2025-06-02 07:00:00;Ноги;1800;Присед;1;20,0;9;;;;;
        7;2025-06-02 07:00:00;Ноги;1800;Планка;1;;;;;45;;
        """,
        """
        Data;Treino;Exercício;Série;Peso;Unidade;Repetições;RPE;Distância;Unidade;Segundos;Notas;Outras;Duração
        2025-06-02 07:00:00;Pernas;Agachamento;1;20;kg;9;;;;0;;;30m
        2025-06-02 07:00:00;Pernas;Prancha;1;;;0;;;;45;;;30m
        """,
    ]

    @Test(arguments: logs)
    func strongInAnotherLanguageIsReadByTheOrderOfItsColumns(text: String) throws {
        let log = try StrengthLog(text: text)
        #expect(log.app == "strong")
        #expect(log.sets.map(\.day.iso) == ["2025-06-02", "2025-06-02"])
        #expect(log.sets.map(\.reps) == [9, nil])
        #expect(log.sets.map(\.seconds) == [nil, 45])
        #expect(log.sets.map(\.details.weight) == [20, nil])
        #expect(log.sets.map(\.details.workoutSeconds) == [1800, 1800])
    }

    @Test(arguments: [
        "Booked,Account,Kind,Payee,Number,Amount,Fee,Balance,Rate,Tax\n2025-06-02 07:00:00,A,Card,Shop,4711,20,9,0,0,1",
        "Date,Titre,Durée,Nom,Série,Reps,Poids,Distance,Secondes,RPE\n2025-06-02 07:00:00,A,30m,Squat,1,9,20,0,0,",
        "Date,Titre,Durée,Série,Poids,Réps,Distance,Secondes,Notes,Autres,RPE\n2025-06-02 07:00:00,A,30m,1,20,9,0,0,,,",
    ])
    func aTableOfTheSameWidthWithOtherColumnsIsRefused(text: String) {
        #expect(refusal { try StrengthLog(text: text) }?.hasPrefix("It is not a strength log") == true)
    }

    @Test func aLengthInUnknownUnitsIsNotGuessedAt() throws {
        let log = try StrengthLog(text: Self.logs[0].replacing("30min", with: "1sa"))
        #expect(log.sets.map(\.details.workoutSeconds) == [nil, nil])
    }

    private func sets(on dates: [String]) throws -> [LoggedSet] {
        let rows = dates.map { "\"\($0)\",Dip,5\n" }
        return try StrengthLog(text: "start_time,exercise_title,reps\n" + rows.joined()).sets
    }

    @Test(arguments: [
        "14 Kas 2025, 18:05",
        "14 нояб. 2025 г., 18:05",
        "14 marrask. 2025 klo 18:05",
        "14 Νοε 2025, 6:05 μ.μ.",
        "mar. 14 de nov. de 2025, 6:05 p. m.",
        "14 thg 11, 2025, 18:05",
        "14 11月 2025, 18:05",
        "2025年11月14日 下午6:05",
        "2025. 11. 14. 오후 6:05",
    ])
    func aDateIsReadInItsLanguage(date: String) throws {
        let set = try #require(try sets(on: [date]).first)
        #expect(set.day.iso == "2025-11-14")
        #expect(set.clock == 18 * 3600 + 5 * 60)
    }

    @Test(arguments: [
        "de", "fr", "es", "it", "pt", "nl", "pl", "cs", "hr", "tr", "ru", "uk", "sv", "fi", "hu", "ja", "ko",
    ])
    func everyMonthOfALanguageIsRead(language: String) throws {
        var calendar = Calendar(identifier: .gregorian)
        calendar.locale = Locale(identifier: language)
        for names in [calendar.shortMonthSymbols, calendar.monthSymbols] {
            let months = try sets(on: names.map { "3 \($0) 2025, 18:05" }).map(\.day.date.month)
            #expect(months == Array(1...12))
        }
    }

    @Test func aMonthThatLanguagesDisagreeOnIsSettledByAnotherRowOrRefused() throws {
        #expect(try sets(on: ["3 lip 2025", "3 sty 2025"]).first?.day.iso == "2025-07-03")
        #expect(try sets(on: ["3 lip 2025", "3 velj 2025"]).first?.day.iso == "2025-06-03")
        #expect(refusal { try sets(on: ["3 lip 2025"]) }?.contains("different languages") == true)
    }

    @Test(.enabled(if: Shared.isPresent), arguments: ["strong-other-language.csv", "hevy-month-names.csv"])
    func aSampleGivesItsSets(name: String) throws {
        let sets = try StrengthLog(text: String(decoding: Misread.bytes(name), as: UTF8.self)).sets
        let values = [
            "workouts": Set(sets.map(\.day)).count,
            "sets": sets.count,
            "total_reps": sets.compactMap(\.reps).reduce(0, +),
        ]
        #expect(Misread.differences(in: name, from: values) == [])
    }
}
