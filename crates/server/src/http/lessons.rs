//! Lessons. They keep no state: progress is the browser's.

use axum::Json;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::extract::{Body, InPath, parse};
use crate::error::{ApiError, ErrorCode, Result};
use crate::lessons::{LESSONS, Lesson, LessonAnswer, LessonQuestion};

#[derive(Serialize, ToSchema)]
pub struct Course {
    id: &'static str,
    lessons: Vec<&'static str>,
}

/// The courses, each with its lessons in order
#[utoipa::path(get, path = "/api/lessons", operation_id = "courses", responses((status = 200, body = Vec<Course>)))]
pub async fn courses() -> Json<Vec<Course>> {
    let course = |lessons: &'static [Lesson]| Course {
        id: &lessons[0].course,
        lessons: lessons.iter().map(|lesson| lesson.id.as_str()).collect(),
    };
    Json(LESSONS.chunk_by(|one, next| one.course == next.course).map(course).collect())
}

fn named(id: &str) -> Result<&'static Lesson> {
    Lesson::named(id).ok_or_else(|| ErrorCode::NotFound.because("there is no such lesson"))
}

/// A lesson's position
#[utoipa::path(get, path = "/api/lessons/{id}", params(("id" = String, Path)), responses((status = 200, body = LessonQuestion)))]
pub async fn question(InPath(id): InPath<String>) -> Result<Json<LessonQuestion>> {
    named(&id)?.question().map(Json).ok_or_else(|| ApiError::internal("a lesson does not replay"))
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
    named(&id)?.answer(parse(&asked.choice)?).map(Json).map_err(ApiError::of_rules)
}
