import Quantities
import TextFormats

extension Sport {
    /// As Strava and common devices call them, in English, German, French, Spanish, Portuguese, Italian, Dutch,
    /// Russian, Japanese and Chinese. No language uses another's word for a different sport.
    private static let names: [Sport: [String]] = [
        .cycling: [
            "Cycling", "Biking", "Bike", "Ride", "Virtual Ride", "Gravel Ride", "Mountain Bike Ride", "E-Bike Ride",
            "E-Mountain Bike Ride", "Velomobile", "Spinning",
            "Radfahrt", "Radfahren", "Virtuelle Radfahrt", "E-Bike-Radfahrt", "Mountainbike-Fahrt", "Gravel-Fahrt",
            "Vélo", "Vélo virtuel", "Vélo électrique", "Sortie à vélo", "Cyclisme", "VTT",
            "Bicicleta", "Bicicleta virtual", "Bicicleta de montaña", "Bicicleta eléctrica", "Ciclismo",
            "Pedalada", "Pedalada virtual", "Pedalata", "Pedalata virtuale", "Ciclismo virtuale",
            "Fietsrit", "Virtuele fietsrit", "Fietsen", "Заезд", "Велосипед", "ライド", "バーチャルライド", "骑行", "騎行",
        ],
        .running: [
            "Running", "Run", "Trail Run", "Virtual Run", "Lauf", "Laufen", "Traillauf", "Virtueller Lauf",
            "Course à pied", "Course virtuelle", "Carrera", "Carrera virtual", "Carrera por montaña", "Corrida",
            "Corrida virtual", "Corsa", "Corsa virtuale", "Hardloopsessie", "Hardlopen", "Бег", "Забег", "ランニング", "跑步",
        ],
        .walking: [
            "Walking", "Walk", "Hiking", "Hike", "Spaziergang", "Gehen", "Wandern", "Wanderung", "Marche", "Randonnée",
            "Caminata", "Senderismo", "Caminhada", "Camminata", "Escursione", "Escursionismo", "Wandeling", "Wandelen",
            "Hiken", "Ходьба", "ウォーキング", "ハイキング", "步行",
        ],
        .swimming: [
            "Swimming", "Swim", "Schwimmen", "Natation", "Natación", "Natação", "Nuoto", "Nuotata", "Zwemmen",
            "Плавание", "水泳", "游泳",
        ],
        .rowing: [
            "Rowing", "Row", "Virtual Row", "Rudern", "Aviron", "Aviron virtuel", "Remo", "Canottaggio", "Roeien",
            "Гребля",
        ],
        .strength: [
            "Strength", "Weight Training", "Gewichtstraining", "Krafttraining", "Musculation", "Entraînement aux poids",
            "Entrenamiento con pesas", "Treinamento com peso", "Musculação", "Allenamento con i pesi", "Krachttraining",
            "Силовая тренировка", "ウェイトトレーニング",
        ],
        .other: [
            "Other", "Workout", "Yoga", "Pilates", "Crossfit", "Elliptical", "Stair-Stepper", "Alpine Ski",
            "Backcountry Ski", "Nordic Ski", "Roller Ski", "Snowboard", "Snowshoe", "Ice Skate", "Inline Skate",
            "Skateboard", "Canoe", "Canoeing", "Kayak", "Kayaking", "Stand Up Paddling", "Surfing", "Kitesurf",
            "Windsurf", "Sail", "Rock Climb", "Rock Climbing", "Golf", "Football", "Soccer", "Tennis", "Badminton",
            "Squash", "Handcycle", "Wheelchair", "Motorcycling", "Motorbiking", "Horseback Riding",
            "Training", "Entraînement", "Entrenamiento", "Treino", "Allenamento", "Тренировка", "ワークアウト",
            "Ski alpin", "Ski de fond", "Ski nordique", "Langlauf", "Skilanglauf", "Esquí alpino", "Sci di fondo",
        ],
    ]
    private static let sportsByName: [String: Sport] = {
        var sports: [String: Sport] = [:]
        for (sport, words) in names {
            for word in words {
                sports[word.essence] = sport
            }
        }
        return sports
    }()

    /// Parts of longer English names, such as "road_biking". The first that matches decides.
    private static let stems: [(stem: String, sport: Sport)] = [
        ("motor", .other),
        ("cycl", .cycling),
        ("rid", .cycling),
        ("bik", .cycling),
        ("run", .running),
        ("walk", .walking),
        ("hik", .walking),
        ("swim", .swimming),
        ("rowing", .rowing),
    ]
    /// The track's type in Strava's older GPX files.
    private static let stravaRideType = "1"

    /// Whatever its case and spacing. Nil for a name that is not known.
    init?(name: String) {
        guard let sport = Self.sportsByName[name.essence] else { return nil }
        self = sport
    }

    /// GPX leaves a track's type open, and many who write TCX go beyond the three words of its schema.
    init(freeText: String) {
        if freeText == Self.stravaRideType {
            self = .cycling
            return
        }
        let words = freeText.lowercased()
        let match = Self.stems.first { words.contains($0.stem) }
        self = Sport(name: freeText) ?? match?.sport ?? .other
    }
}
