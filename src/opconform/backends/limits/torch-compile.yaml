# What Dynamo lacks, it says with an exception of its own, which the adapter knows.
includes: [torch]
limits: []
