<HealthData> <Record type="HKQuantityTypeIdentifierHeartRate" sourceName="Watch" unit="count/min" creationDate="2026-01-01 00:00:00 +0000" startDate="2026-01-01 00:00:00 +0000" endDate="2026-01-01 00:00:00 +0000" value="120"/>
 <Record type="HKQuantityTypeIdentifierHeartRate" sourceName="Watch" unit="count/min" creationDate="2026-01-01 00:00:20 +0000" startDate="2026-01-01 00:00:20 +0000" endDate="2026-01-01 00:00:20 +0000" value="120"/>
 <Record type="HKQuantityTypeIdentifierHeartRate" sourceName="Watch" unit="count/min" creationDate="2026-01-01 00:00:40 +0000" startDate="2026-01-01 00:00:40 +0000" endDate="2026-01-01 00:00:40 +0000" value="120"/>
 <Record type="HKQuantityTypeIdentifierBodyMass" sourceName="Watch" unit="lb" creationDate="2026-01-01 00:00:00 +0000" startDate="2026-01-01 00:00:00 +0000" endDate="2026-01-01 00:00:00 +0000" value="160"/>
 <Workout workoutActivityType="HKWorkoutActivityTypeCycling" duration="1.0" durationUnit="min" startDate="2026-01-01 00:00:00 +0000" endDate="2026-01-01 00:01:00 +0000"><WorkoutStatistics type="HKQuantityTypeIdentifierDistanceCycling" sum="1" unit="km"/></Workout>
</HealthData>
