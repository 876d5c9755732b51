// An app imports PaincaveKit alone, and gets the types that its configuration and its answers are made of.
@_exported import HTTPMessages
@_exported import Seams
@_exported import Sensors

@_exported import enum LiveRide.Pace
@_exported import struct OnlineServices.OutsideServices
