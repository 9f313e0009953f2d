//! Lessons and rules. They keep no state: progress is the browser's.

use alkort_coach::lessons::{self, Course, LessonAnswer, LessonQuestion};
use alkort_coach::rulebook::Rulebook;
use alkort_table::RulesChoice;
use axum::Json;
use serde::Deserialize;
use utoipa::ToSchema;

use super::extract::{Body, InPath};
use crate::error::Result;

/// The courses, each with its lessons in order
#[utoipa::path(get, path = "/api/lessons", operation_id = "courses", responses((status = 200, body = Vec<Course>)))]
pub async fn courses() -> Json<Vec<Course>> {
    Json(lessons::courses())
}

/// A lesson's position
#[utoipa::path(get, path = "/api/lessons/{id}", params(("id" = String, Path)), responses((status = 200, body = LessonQuestion)))]
pub async fn question(InPath(id): InPath<String>) -> Result<Json<LessonQuestion>> {
    Ok(Json(lessons::question(&id)?))
}

#[derive(Deserialize, ToSchema)]
pub struct LessonMove {
    #[serde(rename = "move")]
    #[schema(value_type = alkort_rules::Move)]
    choice: String,
}

/// Answer a lesson
#[utoipa::path(post, path = "/api/lessons/{id}", params(("id" = String, Path)), request_body = LessonMove, responses((status = 200, body = LessonAnswer)))]
pub async fn answer(InPath(id): InPath<String>, Body(asked): Body<LessonMove>) -> Result<Json<LessonAnswer>> {
    Ok(Json(lessons::answer(&id, &asked.choice)?))
}

/// The ranking, chapters and example tricks of a rule set under these house rules
#[utoipa::path(post, path = "/api/rulebooks", request_body = RulesChoice, responses((status = 200, body = Rulebook)))]
pub async fn rulebook(Body(choice): Body<RulesChoice>) -> Result<Json<Rulebook>> {
    Ok(Json(Rulebook::of(choice.rules()?)))
}
