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

    @Test(.enabled(if: Shared.isPresent), arguments: ["strong-other-language.csv"])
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
