// `npm run types` generates the schema from the server's OpenAPI description.
import type { components } from './schema';

type Schemas = components['schemas'];

export type Card = Schemas['Card'];
export type Catalogue = Schemas['Games'];
export type ChatLine = Schemas['ChatLine'];
export type Event = Schemas['Event'];
export type Frame = Schemas['Frame'];
export type Game = Schemas['Game'];
export type Invitation = Schemas['Invitation'];
export type Live = Schemas['Live'];
export type Move = Schemas['Move'];
export type OpenHand = Schemas['OpenHand'];
export type Room = Schemas['Room'];
export type Rules = Schemas['Rules'];
export type Scene = Schemas['Scene'];
export type Seat = Schemas['Seat'];
export type SeatInfo = Schemas['SeatInfo'];
export type Setup = Schemas['Setup'];
export type SheetRow = Schemas['SheetRow'];
export type Tally = Schemas['Tally'];
export type TrickScene = Schemas['TrickScene'];
export type Course = Schemas['Course'];
export type Decision = Schemas['Decision'];
export type HintReason = Schemas['HintReason'];
export type LessonAnswer = Schemas['LessonAnswer'];
export type LessonQuestion = Schemas['LessonQuestion'];
export type PuzzleAttempt = Schemas['PuzzleAttempt'];
export type PuzzleList = Schemas['PuzzleList'];
export type Replay = Schemas['Replay'];
export type ReplayStep = Schemas['ReplayStep'];
export type Review = Schemas['Review'];
export type ReviewProgress = Schemas['ReviewProgress'];
export type TableHint = Schemas['TableHint'];
