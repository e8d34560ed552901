"""The named generators. A spec says `using: module.function`."""
